import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "../support.js";
import { ENGINE, FIRST_PART, LATER_PARTS, PAGE, serveInParts } from "./slow-host.js";

const halfway = (from, to) => Math.floor((from + to) / 2);
const STYLE = PAGE.indexOf("<style>");
const DECK = readFileSync("tests/fixtures/deck-link-v1-thirty.txt", "utf8").trim();

const TOO_EARLY = {
  "just after the guard": PAGE.indexOf("</script>") + 9,
  "in the style": halfway(STYLE, PAGE.indexOf("</style>")),
  "inside a character": PAGE.indexOf("プレイヤー1の番") + 1,
  "in the board": PAGE.indexOf('data-card="20"'),
  "in the engine": halfway(ENGINE, FIRST_PART),
  "in the first part": halfway(FIRST_PART, LATER_PARTS),
  "in the first part's end tag": LATER_PARTS - 1,
};
const PLAYABLE = {
  "after the first part": LATER_PARTS,
  "in a part's start tag": LATER_PARTS + 12,
  "in the first feature": LATER_PARTS + 500,
  "half way through the features": halfway(LATER_PARTS, PAGE.length),
  "in the last part": PAGE.lastIndexOf("</script>") - 5,
};

const SOON = { intervals: [20] };

async function stopped(page) {
  const isDownloading = async () => {
    await page.clock.runFor(7000);
    return page.evaluate(() => window.guard.isDownloading());
  };
  await expect.poll(isDownloading, SOON).toBe(false);
}

/** Opens the page, and ends or resets its download at a byte. */
async function openCut(page, how, byte, address = "") {
  const host = await serveInParts(byte);
  await page.goto(host.url + address, { waitUntil: "commit" });
  // A reset discards what the browser has not read yet.
  const last = byte < LATER_PARTS ? "guard" : "parts";
  await expect.poll(() => page.evaluate((name) => name in window, last), SOON).toBe(true);
  host[how]();
  await stopped(page);
  host.close();
}

test.afterEach(({ complaints }) => {
  const ofTheCut = /net::ERR_|rel=expect|inline style/;
  expect(complaints.splice(0).filter((text) => !ofTheCut.test(text))).toEqual([]);
});

for (const how of ["end", "reset"]) {
  test(`a download's ${how} before the game can start says to reload`, async ({
    game: { page },
  }) => {
    for (const [where, byte] of Object.entries(TOO_EARLY)) {
      await openCut(page, how, byte);
      await expect(page.getByText(/Reload the page/), where).toBeInViewport();
    }
  });

  test(`after a later ${how} the game plays, and what is missing says to reload`, async ({
    game,
    page,
  }) => {
    for (const [where, byte] of Object.entries(PLAYABLE)) {
      await openCut(page, how, byte);
      await game.ready();
      await game.card(0).click();
      await expect(game.cards("up"), where).toHaveCount(1);
      await game.press("メニュー");
      const answer = game.modal.or(game.notice.getByText(/読み込み直/));
      await expect(answer.first(), where).toBeVisible();
      await expect(page.locator("#failure"), where).toHaveCount(0);
    }
  });
}

test("a download that was only slow goes on, and the page takes back what it said", async ({
  game,
  page,
}) => {
  const host = await serveInParts(...Array.from({ length: 200 }, (_, n) => ENGINE + 100 * (n + 1)));
  const trickle = () => {
    host.release();
    return page.evaluate(() => document.getElementById("wasm")?.text.length ?? 0);
  };
  await page.goto(host.url, { waitUntil: "commit" });
  for (let round = 0; round < 2; round++) {
    await expect.poll(trickle, SOON).toBeGreaterThan(await trickle());
    await game.wait(4000);
  }
  await expect(page.locator("#failure")).toHaveCount(0);
  await stopped(page);
  await expect(page.getByText(/Reload the page/)).toBeInViewport();

  host.finish();
  await game.card(0).click();
  await game.press("メニュー");
  await expect(game.modal).toBeVisible();
  await expect(page.locator("#failure")).toHaveCount(0);
  host.close();
});

test("a link whose feature was cut off gives a game, and says to reload", async ({
  game,
  page,
}) => {
  await openCut(page, "reset", LATER_PARTS + 500, `#deck=${DECK}`);
  await expect(game.notice).toContainText("読み込み直");
  await game.card(0).click();
  await expect(game.cards("up")).toHaveCount(1);
});

test("a deck's link plays before the rest of the engine has come", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  const host = await serveInParts(PAGE.indexOf('id="wasm-rest"') + 500);
  await page.goto(`${host.url}?players=human#deck=${DECK}`, { waitUntil: "commit" });
  await game.ready();
  await game.card(0).click();
  await expect(game.card(0)).toHaveAttribute("data-face", /./);
  host.close();
});
