import { readFileSync } from "node:fs";
import { expect, Game, NOON, test, violationsIn } from "../support.js";
import { face, sitDown } from "./family.js";

const SAMPLE = readFileSync("tests/fixtures/records-v1.json", "utf8");
const message = (game) => game.page.locator(".message");

const chooseText = (game, text) =>
  game.page
    .locator("[data-restore]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function backUp({ page }) {
  const download = page.waitForEvent("download");
  await page.locator("[data-backup]").click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a family moves to a new device, with its score and its unfinished game", async ({
  game,
  page,
  browser,
}) => {
  await game.open("cards=6&faces=letters");
  await sitDown(game, "さくら", "パパ");
  await game.playToEnd();
  await game.press("もう一回");
  await expect(game.cards("down")).toHaveCount(6);
  await game.pick(0);
  await game.open("#backup");
  const file = await backUp(game);
  expect(await violationsIn(page)).toEqual([]);

  const other = new Game(await browser.newPage(), game.url);
  await other.page.clock.pauseAt(NOON);
  await other.open("players=human&cards=4");
  await sitDown(other, "パパ");
  await other.open("#backup");
  await chooseText(other, file);
  await expect(other.modal).toContainText("ファイルの「パパ」はだれ？");
  await other.back();
  await expect(message(other)).toHaveText("何も変更していません。");
  await chooseText(other, file);
  await face(other, "パパ").click();
  await expect(message(other)).toContainText(/遊ぶ人\d人、記録1件、途中のゲーム1件/);
  await chooseText(other, file);
  await expect(message(other)).toContainText("すべてこの端末にありました");

  await other.page.keyboard.press("Escape");
  await other.press("続きから");
  await expect(other.page.locator(".seat .name")).toHaveText(["さくら", "パパ"]);
  await expect(other.page.locator("#status-bar")).toContainText(/\d勝 − \d勝/);
  await other.page.close();

  await game.press("すべてのデータを消す");
  const reloaded = page.waitForEvent("load");
  await game.press("すべて消す");
  await reloaded;
  await game.ready();
  expect(await game.stored()).toEqual({});
});

test("a bad file, or one that does not fit, is named as such and changes nothing", async ({
  game,
  page,
}) => {
  await game.open("#backup");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (...given) {
      if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  for (const [text, cause] of [
    ["null", "バックアップではありません"],
    [SAMPLE.slice(0, -50), "途中で切れて"],
    [SAMPLE, "空きが足りません"],
  ]) {
    await expect(page.locator("[data-restore]")).toHaveValue("");
    await chooseText(game, text);
    await expect(message(game)).toContainText(cause);
  }
  await game.fromMenu("記録");
  await expect(game.modal).toContainText("まだ記録がありません");
});

test("saving offers the share sheet, which may be cancelled, refused or accepted", async ({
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
  await game.open("#backup");
  const send = () => message(game).getByRole("button").click();
  await backUp(game);
  await send();
  await send();
  await expect(message(game)).toContainText("保存できないことがあります");
  const file = await backUp(game);
  await send();
  await expect(message(game)).toHaveText("ファイルを送りました。");
  expect(await page.evaluate(() => window.shared)).toBe(file);
});
