import { readFileSync } from "node:fs";
import { fixtureLines } from "../../wasm/module.js";
import { expect, missOf, PHONE, pairsOf, test } from "../support.js";

test.use({ reducedMotion: "reduce" });

/** Width, height and the size of text. Below 320 px is zoom, where the page may scroll. */
const WINDOWS = [
  [320, 568, 100],
  [568, 320, 100],
  [390, 844, 100],
  [481, 800, 100],
  [1280, 720, 100],
  [240, 427, 100],
  [320, 256, 100],
  [360, 640, 200],
];
const LANGUAGES = ["ja", "en", "ja-Hira"];
const [RACE] = fixtureLines("race-v1.txt");
const FOUR = "cards=8&faces=letters&again=no&players=human,human,human,human&deal=1";

/** In the page: whatever lies over something else, or spills out of its place. */
function faults(mustFit) {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (one) => one.getBoundingClientRect();
  const name = (one) => one.id || one.className || one.textContent;
  const meet = (a, b) =>
    a.x < b.right - 1 && b.x < a.right - 1 && a.y < b.bottom - 1 && b.y < a.bottom - 1;
  const holds = (a, b) =>
    a.x <= b.x + 1 && a.y <= b.y + 1 && b.right <= a.right + 1 && b.bottom <= a.bottom + 1;
  const overlaps = (parts) =>
    parts.flatMap((one, index) =>
      parts
        .slice(index + 1)
        .filter((other) => meet(box(one), box(other)))
        .map((other) => `${name(one)} meets ${name(other)}`),
    );
  const parts = all(".status-bar > *, #board, .notice:has(p), .aside, .toolbar button");
  const spilt = all(".status > div, .seat > *, .face").filter(
    (one) => !holds(box(one.parentElement), box(one)),
  );
  const outside = parts.filter(
    (one) => !holds(new DOMRect(0, 0, innerWidth, innerHeight), box(one)),
  );
  const rows = new Set(all(".toolbar button").map((one) => box(one).y));
  return [
    ...overlaps(parts),
    ...all(".seat").flatMap((seat) => overlaps([...seat.children])),
    ...spilt.map((one) => `${name(one)} spills out of ${name(one.parentElement)}`),
    ...(mustFit ? outside.map((one) => `${name(one)} is out of view`) : []),
    ...(mustFit && rows.size > 1 ? ["the toolbar wraps"] : []),
  ];
}

async function resize(game, [width, height, text]) {
  await game.resize({ width, height });
  await game.page.evaluate((size) => {
    document.documentElement.style.fontSize = `${size}%`;
    dispatchEvent(new Event("resize"));
  }, text);
}

async function withLongNames(game, lang) {
  const sittings = readFileSync("tests/fixtures/sittings-v1.json", "utf8");
  const [family] = JSON.parse(sittings.replaceAll("さくら", "寿限無".repeat(6)));
  const rout = { games: 4, wins: [0, 4] };
  await game.page.evaluate(
    (sitting) => localStorage.setItem("shinkei-suijaku:sittings", JSON.stringify([sitting])),
    { ...family, score: { ...family.score, all: rout, lately: rout } },
  );
  await game.open(`lang=${lang}`);
  await game.wait(100);
  await expect(game.page.locator("#second-offer")).not.toBeEmpty();
}

/** In this order, since each leaves something stored for the next. */
const STATES = {
  async "a notice"(game, lang) {
    await game.open(`cards=13&lang=${lang}`);
    await expect(game.notice).not.toBeEmpty();
  },
  async "a race"(game, lang) {
    await game.open(`lang=${lang}&${RACE}`);
    await game.pick(0);
  },
  async "a replayed daily"(game, lang) {
    await game.open(`daily=2026-12-25&lang=${lang}`);
    await game.pick(0);
    await game.page.locator("#reset").click();
  },
  async "four seats with help"(game, lang) {
    await game.open(
      `players=human,easy,human,3dan&tries=3,1,2,1&again=no,yes,yes,no&pace=manual&deal=1&lang=${lang}`,
    );
    await game.pick(...missOf("deal=1"));
  },
  async "joint winners"(game, lang) {
    await game.open(`${FOUR}&lang=${lang}`);
    await game.pick(...pairsOf(FOUR));
  },
  "two offers": withLongNames,
  async "a long name and a change of rules"(game) {
    await game.fromMenu(/^(前回の設定|まえと おなじ|Play as last time)/);
    await expect(game.notice).not.toBeEmpty();
  },
};

for (const lang of LANGUAGES) {
  test(`nothing overlaps the board or the status bar in ${lang}`, async ({ game, page }) => {
    for (const [state, reach] of Object.entries(STATES)) {
      await reach(game, lang);
      for (const [width, height, text] of WINDOWS) {
        await resize(game, [width, height, text]);
        const mustFit = Math.min(width, height) >= 320 && text === 100;
        expect
          .soft(await page.evaluate(faults, mustFit), `${state}, ${width}×${height}`)
          .toEqual([]);
      }
    }
  });
}

test("text that changes in play moves no card, and stays in its place", async ({ game, page }) => {
  await game.resize({ width: 320, height: 568 });
  const board = () => page.locator("#board").boundingBox();
  await STATES["four seats with help"](game, "ja");
  await withLongNames(game, "ja");
  const withOffers = await board();
  await game.pick(0);
  await expect(page.locator("#second-offer")).toBeEmpty();
  expect(await board()).toEqual(withOffers);

  await withLongNames(game, "ja");
  for (const begin of [() => game.press("前と同じ"), () => game.open(`lang=en&${RACE}`)]) {
    await begin();
    await expect(page.locator(".detail")).not.toBeEmpty();
    const before = await board();
    await game.wait(5000);
    await game.pick(0);
    await game.wait(5000);
    expect(await page.evaluate(faults, true)).toEqual([]);
    await game.playToEnd();
    expect(await page.evaluate(faults, true)).toEqual([]);
    expect(await board()).toEqual(before);
  }
});

test("zoomed in, the turn stays in view, and a taker's mark is clear of the number", async ({
  game,
  page,
}) => {
  await game.resize({ width: 320, height: 256 });
  await game.open("deal=1");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  await game.button("メニュー").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(game.status).toBeInViewport({ ratio: 1 });

  await game.resize({ width: PHONE.width / 1.5, height: 427 });
  await game.pick(...pairsOf("deal=1").slice(0, 2));
  const clearance = await game
    .cards("matched")
    .first()
    .evaluate((card) => {
      const { top, height } = getComputedStyle(card, "::before");
      const suit = card.querySelector("svg").getBoundingClientRect();
      // The suit stands beside the digits, and is the taller.
      return (
        suit.y - card.getBoundingClientRect().y - Number.parseFloat(top) - Number.parseFloat(height)
      );
    });
  expect(clearance).toBeGreaterThan(0);
});
