import { readFileSync } from "node:fs";
import { expect, Game, pairsOf, test } from "../support.js";

const figures = (game) => game.modal.locator("dl > div");

/** Clears the deal on the table with no miss, in the given time. */
async function clearIn(game, ms) {
  await game.wait(1);
  await game.pick(0);
  const slots = Object.values(await game.stored()).map((text) => JSON.parse(text).value);
  const { save } = slots.find((slot) => slot?.over === false);
  const order = pairsOf(save.split(" ")[2]);
  await game.wait(ms);
  await game.pick(order[order.indexOf(0) ^ 1], ...order);
  await game.wait(100);
}

test("bests, totals and the trend; a numbered deal sets no best", async ({ game }) => {
  await game.open("mode=time-attack&deal=5");
  for (const [ms, remark] of [
    [1000, "対象外"],
    [30_000, "自己ベスト更新！"],
    [20_000, "自己ベスト更新！"],
    [25_000, "自己ベスト 20.0秒"],
  ]) {
    await clearIn(game, ms);
    await expect(game.modal).toContainText(remark);
    await game.button("もう一回").click();
  }
  await game.fromMenu("記録");
  await expect(figures(game)).toHaveText(["回数4", "クリア4", "ベストタイム20.0秒", "最少手数12"]);
  await expect(game.modal.getByRole("img")).toHaveAccessibleName(
    /1\.0秒、30\.0秒、20\.0秒、25\.0秒/,
  );
});

test("a game finished in each of two tabs: both results are kept", async ({ game, context }) => {
  const query = "players=human,easy&cards=12&deal=1";
  const other = new Game(await context.newPage(), game.url);
  for (const tab of [game, other]) await tab.open(query);
  for (const tab of [game, other]) await tab.pick(...pairsOf(query));
  await game.fromMenu("記録");
  await expect(figures(game)).toHaveText(["回数2", "成績2勝0敗"]);
});

test("records that cannot be read say so, and come with another try", async ({ game, page }) => {
  await game.open("cards=4&deal=1");
  await game.pick(...pairsOf("cards=4&deal=1"));
  await game.open();
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (...given) {
      if (!window.isMended) throw new DOMException("", "UnknownError");
      return getAll.apply(this, given);
    };
  });
  await game.fromMenu("記録");
  await expect(game.modal).toContainText("消えたわけではありません");
  await page.evaluate(() => Object.assign(window, { isMended: true }) && null);
  await game.press("もう一度試す");
  await expect(figures(game).first()).toHaveText("回数1");
});

test("a link whose deck cannot be read says so, over a page that works", async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await game.open("deck=d-0fdbs9ox8gvmw");
  await expect(game.notice).toContainText("消えたわけではありません");
  expect(page.url()).toContain("deck=d-0fdbs9ox8gvmw");
  await game.card(0).click();
  await game.press("ゲームをリセット");
  await expect(game.cards("down")).toHaveCount(54);
});

test("deleting asks first, and deleting all leaves no tally", async ({ game, page }) => {
  const sample = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await game.open();
  await page.evaluate((entries) => Object.assign(localStorage, entries), sample);
  await game.open("cards=6&faces=letters&lang=ja");
  await game.playToEnd();
  await game.press("もう一回");
  await expect(page.locator("#status-bar")).toContainText("勝 − ");
  await game.fromMenu("記録");
  for (const [action, answer, left] of [
    ["この記録を消す", "やめる", 4],
    ["この記録を消す", "消す", 3],
    ["すべての記録を消す", "消す", 0],
  ]) {
    await game.button(action).first().click();
    await game.button(answer).click();
    await expect(page.locator("[data-standing]")).toHaveCount(left);
  }
  await expect(page.locator("#status-bar")).not.toContainText("勝 − ");
});

test("a finished game asks to be kept, and is shared and reviewed after a reload", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
    navigator.share = async ({ url }) => {
      window.sharedLink = url;
    };
  });
  const query = "players=human&cards=8&deal=1";
  await game.open(query);
  await game.pick(...pairsOf(query).slice(0, -1));
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await game.pick(pairsOf(query).at(-1));
  await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);

  await game.open();
  await game.fromMenu("記録");
  await game.modal.getByRole("button", { name: "送る" }).click();
  await expect.poll(() => page.evaluate(() => window.sharedLink)).toMatch(/deal=1.*#race=\w+$/);
  await game.modal.getByRole("button", { name: "振り返り" }).click();
  await expect(game.modal.getByRole("heading", { level: 2 })).toHaveText("振り返り");
  await expect(game.cards("matched")).toHaveCount(8);
  await page.keyboard.press("Escape");
  await game.fromMenu("記録");
  await expect(figures(game).first()).toHaveText("回数1");
});
