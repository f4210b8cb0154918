import { readFileSync } from "node:fs";
import { expect, test } from "../support.js";
import { ENGINE, endOf, FIRST_PART, LATER_PARTS, PAGE, serveInParts } from "./slow-host.js";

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

/** Opens the page, and ends or resets its download at a byte. */
async function openCut(page, how, byte, address = "") {
  const host = await serveInParts(byte);
  await page.goto(host.url + address, { waitUntil: "commit" });
  // A reset discards what the browser has not read yet.
  await page.waitForFunction((name) => window[name], byte < LATER_PARTS ? "guard" : "parts", {
    polling: 20,
  });
  host[how]();
  await page.waitForFunction(() => document.readyState !== "loading", null, { polling: 20 });
  host.close();
}

test.use({ now: null });
test.afterEach(({ complaints }) => {
  expect(complaints.splice(0).filter((text) => !text.includes("net::ERR_"))).toEqual([]);
});

for (const how of ["end", "reset"]) {
  test(`a download's ${how} before the game can start says to reload`, async ({ page }) => {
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

test("a link whose feature was cut off gives a game, and says to reload", async ({
  game,
  page,
}) => {
  await openCut(page, "reset", LATER_PARTS + 500, `?lang=en#deck=${DECK}`);
  await expect(game.notice).toContainText(/reload/i);
  await game.card(0).click();
  await expect(game.cards("up")).toHaveCount(1);
});

test("a deck's link plays before what only the menu opens has arrived", async ({ game, page }) => {
  const host = await serveInParts(endOf("decks.js"));
  expect(endOf("decks.js")).toBeLessThan(endOf("menu.js"));
  await page.goto(`${host.url}?players=human#deck=${DECK}`, { waitUntil: "commit" });
  await game.ready();
  await game.card(0).click();
  await expect(game.card(0)).toHaveAttribute("data-face", /./);
  host.close();
});
