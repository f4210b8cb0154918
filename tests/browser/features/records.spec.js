import { readFileSync } from "node:fs";
import { expect, Game, pairsOf, test } from "../support.js";

const SAMPLE = readFileSync("tests/fixtures/records-v1.json", "utf8");
const figures = (game) => game.modal.locator("dl > div");

async function importText(game, text) {
  const file = { name: "records.json", mimeType: "application/json", buffer: Buffer.from(text) };
  const input = game.page.locator("input[type=file]");
  await input.setInputFiles(file);
  await expect(input).toHaveValue("");
  return game.page.locator(".message").textContent();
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
  expect(await importText(game, SAMPLE)).toBe(
    "新しい記録はありませんでした。 3件はすでにありました。",
  );
  const download = page.waitForEvent("download");
  await game.button("ファイルに書き出す").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(
    JSON.parse(SAMPLE),
  );
});

test("an export offers the share sheet, which may be cancelled, refused or accepted", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const refusals = ["AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (refusals.length > 0) throw new DOMException("", refusals.shift());
      window.shared = await file.text();
    };
  });
  await game.open();
  await game.fromMenu("記録");
  await importText(game, SAMPLE);
  const send = () => game.modal.getByRole("button", { name: "共有で送る" }).click();
  await game.button("ファイルに書き出す").click();
  await send();
  await send();
  await expect(page.locator(".message")).toContainText("保存できないことがあります");
  await game.button("ファイルに書き出す").click();
  await send();
  await expect(page.locator(".message")).toHaveText("ファイルを送りました。");
  expect(JSON.parse(await page.evaluate(() => window.shared))).toEqual(JSON.parse(SAMPLE));
});

test("a bad file, or one that does not fit, is named as such and changes nothing", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("記録");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...given) {
      if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  for (const [text, cause] of [
    ["null", "記録ファイルではありません"],
    [SAMPLE.replace('"turns":', '"turns":1'), "書き換え"],
    [SAMPLE.replace('"version":1', '"version":3'), "新しいバージョン"],
    [SAMPLE, "空きが足りない"],
  ]) {
    expect(await importText(game, text)).toContain(cause);
  }
  await expect(page.locator(".stored:not([aria-busy])")).toContainText("まだ記録がありません");
});

test("without a database the records say so, and show the results that wait for it", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await game.open("cards=4&deal=1");
  await game.pick(...pairsOf("cards=4&deal=1"));
  await game.fromMenu("記録");
  await expect(game.modal).toContainText("いまは読み込めません");
  await expect(figures(game).first()).toHaveText("回数1");
  await game.press("ファイルに書き出す");
  await expect(page.locator(".message")).toContainText("いまは読み込めません");
});

test("damage is shown until a backup restores it, and deleting asks first", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("shinkei-suijaku:result:2026-12-25", "{"));
  await game.fromMenu("記録");
  await expect(game.modal).toContainText("1件の記録が壊れています");
  expect(await importText(game, SAMPLE)).toBe(
    "2件の記録を追加しました。 壊れていた1件を直しました。",
  );
  await expect(page.locator(".damage")).toBeHidden();
  for (const [action, answer, left] of [
    ["この記録を消す", "やめる", 3],
    ["この記録を消す", "消す", 2],
    ["すべての記録を消す", "消す", 0],
  ]) {
    await game.button(action).first().click();
    await game.button(answer).click();
    await expect(page.locator("[data-standing]")).toHaveCount(left);
  }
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
  await expect(game.modal).toContainText("7日間");
  await game.modal.getByRole("button", { name: "共有" }).click();
  await expect.poll(() => page.evaluate(() => window.sharedLink)).toMatch(/deal=1.*#race=\w+$/);
  await game.modal.getByRole("button", { name: "振り返り" }).click();
  await expect(game.modal.getByRole("heading", { level: 2 })).toHaveText("振り返り");
  await expect(game.cards("matched")).toHaveCount(8);
  await page.keyboard.press("Escape");
  await game.fromMenu("記録");
  await expect(figures(game).first()).toHaveText("回数1");
});

test("a person's page shows their results, and renames and removes them", async ({
  game,
  page,
}) => {
  const query = "cards=12&deal=1";
  await game.open(query);
  await page.evaluate(() => history.replaceState({ names: ["さくら", "パパ"] }, ""));
  await game.reload();
  await game.pick(...pairsOf(query));
  await game.fromMenu("記録");
  const press = (name) => game.modal.getByRole("button", { name }).click();
  await press("みんなの成績");
  await press(/^パパ/);
  await expect(page.locator(".days li")).toHaveText(["さくら 0勝1敗"]);
  await page.getByText("名前を変える・消す").click();
  await page.getByLabel("名前", { exact: true }).fill("あ".repeat(21));
  await page.keyboard.press("Enter");
  await expect(page.locator(".message")).toHaveText("名前は20文字までです。");
  await page.getByLabel("名前", { exact: true }).fill("<b>父</b>");
  await page.keyboard.press("Enter");
  await expect(game.modal.getByRole("heading", { level: 2 })).toHaveText("<b>父</b>");
  await expect(page.locator(".seat").last()).toContainText("<b>父</b>");
  await press("この人を消す");
  await press(/^消す$/);
  await expect(game.modal.getByRole("listitem")).toHaveText([/^さくら/]);
});
