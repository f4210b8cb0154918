import { readFileSync } from "node:fs";
import { expect, pairsOf, test } from "../support.js";
import { sitDown } from "./family.js";

const tallyIn = (page) => page.locator("#status-bar").getByText(/\d勝 − \d勝/);
const gamesIn = async (page) =>
  (await tallyIn(page).textContent()).match(/\d(?=勝)/g).reduce((a, b) => +a + +b);

test("the score goes on through a reload, Continue, Reset and a night", async ({ game, page }) => {
  await game.open("cards=6&faces=letters&deal=1");
  await game.pick(...pairsOf("cards=6&faces=letters&deal=1"));
  await game.press("もう一回");
  await expect(tallyIn(page)).toHaveText("1勝 − 0勝");
  await expect(game.status).toHaveText("プレイヤー2の番");
  await game.press("ゲームをリセット");
  await game.wait(100);
  await game.pick(0);
  await game.reload();
  await game.press("続きから");
  await expect(game.cards("up")).toHaveCount(1);
  await game.playToEnd();
  await expect.poll(() => gamesIn(page)).toBe(2);

  await game.reload();
  await expect(game.status).toHaveText("プレイヤー1の番");
  await expect.poll(() => gamesIn(page)).toBe(2);
  await game.open();
  await expect(game.cards("down")).toHaveCount(54);
  await game.wait(100);
  await game.press("前と同じ");
  await expect(game.cards("down")).toHaveCount(6);
  await expect.poll(() => gamesIn(page)).toBe(2);
});

test("Reset on the owner's duel starts over, with player 1 to move", async ({ game, page }) => {
  await game.open("deal=1");
  await game.pick(...pairsOf("deal=1"));
  await game.press("もう一回");
  await expect(game.status).toHaveText("プレイヤー2の番");
  await game.press("ゲームをリセット");
  await expect(game.status).toHaveText("プレイヤー1の番");
  await expect(tallyIn(page)).toHaveCount(0);
});

test("a change of handicap is said before the first pick", async ({ game, page }) => {
  const [family] = JSON.parse(readFileSync("tests/fixtures/sittings-v1.json", "utf8"));
  const rout = { games: 4, wins: [0, 4] };
  const sitting = { ...family, score: { ...family.score, all: rout, lately: rout } };
  await game.open();
  await page.evaluate(
    (text) => localStorage.setItem("shinkei-suijaku:sittings", text),
    JSON.stringify([sitting]),
  );
  await game.reload();
  await game.fromMenu("前回の設定で遊ぶ");
  await expect(game.notice).toContainText(/^いい勝負になるように、今回から(さくら|プレイヤー2)は/);
  await expect(tallyIn(page)).toHaveText("0勝 − 4勝");
});

/** A sitting of six letters with one game played. */
async function afterOneGame(game) {
  await game.open("cards=6&faces=letters");
  await game.playToEnd();
  await game.press("もう一回");
  await expect.poll(() => gamesIn(game.page)).toBe(1);
}

test("a review from the records is laid over the sitting, and its game", async ({ game, page }) => {
  await afterOneGame(game);
  await game.pick(0);
  await game.fromMenu("記録", "振り返り");
  await expect(game.modal).toHaveClass(/review/);
  await page.keyboard.press("Escape");
  await game.press("もう一回");
  await expect(game.cards("up")).toHaveCount(1);
  await game.playToEnd();
  await expect.poll(() => gamesIn(page)).toBe(2);
});

test("a retry counts for nothing, and Reset leads back to the sitting", async ({ game, page }) => {
  await afterOneGame(game);
  await game.playToEnd();
  await game.modal.getByRole("button", { name: "振り返り" }).click();
  await game.modal.locator(".actions .primary").click();
  await page.locator("button.retry").click();
  await expect(page.locator("#status-bar")).toContainText("記録なし");
  await game.press("ゲームをリセット");
  await expect.poll(() => gamesIn(page)).toBe(2);
  await game.playToEnd();
  await expect.poll(() => gamesIn(page)).toBe(3);
});

test("Reset under the review of an old duel leads back to the sitting", async ({ game, page }) => {
  await game.open("deal=1");
  await game.pick(...pairsOf("deal=1"));
  await afterOneGame(game);
  await game.fromMenu("記録");
  await game.modal
    .getByRole("button", { name: /^振り返り/ })
    .last()
    .click();
  await expect(game.modal).toHaveClass(/review/);
  await page.keyboard.press("Escape");
  await game.press("ゲームをリセット");
  await expect.poll(() => gamesIn(page)).toBe(1);
});

test("a game continued after a change of seats counts for its winner", async ({ game, page }) => {
  await game.open("cards=6&faces=letters");
  await sitDown(game, "さくら", "パパ");
  await game.pick(0);
  const slots = Object.values(await game.stored()).map((text) => JSON.parse(text).value);
  const left = pairsOf(slots.find((slot) => slot?.over === false).save.split(" ")[2]);
  // Another game of theirs gives the sitting a score to carry over.
  await game.press("ゲームをリセット");
  await expect(game.cards("down")).toHaveCount(6);
  await game.playToEnd();
  await expect.poll(() => gamesIn(page)).toBe(1);
  const [sakura, papa] = (await tallyIn(page).textContent()).match(/\d(?=勝)/g);

  await sitDown(game, "パパ", "さくら");
  await expect(tallyIn(page)).toHaveText(`${papa}勝 − ${sakura}勝`);
  await game.fromMenu("途中のゲーム", "続きから");
  await expect(tallyIn(page)).toHaveText(`${sakura}勝 − ${papa}勝`);
  await game.pick(left[left.indexOf(0) ^ 1], ...left);
  await game.press("もう一回");
  await expect(page.locator(".seat").first()).toContainText("パパ");
  await expect(tallyIn(page)).toHaveText(`${papa}勝 − ${Number(sakura) + 1}勝`);
});
