import { readFileSync } from "node:fs";
import { expect, Game, pairsOf, test } from "./support.js";

const SAMPLE = readFileSync("tests/fixtures/records-v1.json", "utf8");
const figures = (game) => game.modal.locator("dl > div");

async function importText(game, text) {
  const file = { name: "records.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await game.page.locator(".message").evaluate((message) => message.replaceChildren());
  await game.page.locator("input[type=file]").setInputFiles(file);
  return game.page.locator(".message:not(:empty)").textContent();
}

/** Clears the deal on the table with no miss, in the given time. */
async function clearIn(game, ms) {
  await game.wait(1);
  await game.pick(0);
  const slots = Object.values(await game.stored()).map((text) => JSON.parse(text));
  const { save } = slots.find(({ over }) => over === false);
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
  await expect(game.modal).toContainText("CPU（やさしい）と対戦");
  await expect(figures(game)).toHaveText(["回数2", "成績2勝0敗"]);
});

test("the sample file imports, exports as the same file, and adds nothing twice", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("記録");
  expect(await importText(game, SAMPLE)).toBe("3件の記録を追加しました。");
  expect(await importText(game, SAMPLE)).toBe("新しい記録はありませんでした。");
  const download = page.waitForEvent("download");
  await game.button("ファイルに書き出す").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(
    JSON.parse(SAMPLE),
  );
});

test("a file imports after an editor has saved it anew", async ({ game }) => {
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const edited = JSON.stringify(JSON.parse(SAMPLE), sortKeys, "\t").replaceAll("\n", "\r\n");
  await game.open();
  await game.fromMenu("記録");
  expect(await importText(game, `\ufeff${edited}\r\n`)).toBe("3件の記録を追加しました。");
});

test("a wrong, damaged, newer or huge file is named as such and changes nothing", async ({
  game,
}) => {
  const content = JSON.parse(SAMPLE);
  await game.open();
  await game.fromMenu("記録");
  for (const [text, cause] of [
    ["", "記録ファイルではありません"],
    ["null", "記録ファイルではありません"],
    ['{"name":"other app"}', "記録ファイルではありません"],
    [SAMPLE.slice(0, -40), "壊れて"],
    [SAMPLE.replace('"turns":', '"turns":1'), "書き換え"],
    [JSON.stringify({ ...content, results: [null] }), "壊れて"],
    [JSON.stringify({ ...content, version: 2 }), "新しいバージョン"],
    [JSON.stringify({ ...content, results: Array(50_001).fill(0) }), "大きすぎ"],
    [SAMPLE + " ".repeat(20_000_000), "大きすぎ"],
  ]) {
    expect(await importText(game, text)).toContain(cause);
    expect(await game.stored()).toEqual({});
  }
});

test("an import that does not fit is taken back whole", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("記録");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this.length >= 2) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  });
  expect(await importText(game, SAMPLE)).toContain("空きが足りない");
  expect(await game.stored()).toEqual({});
});
