import { expect, PHONE, pairsOf, test, violationsIn } from "../support.js";
import { addPeople, face, sitDown, storedText } from "./family.js";

test.use({ viewport: PHONE });

const SMALL = "cards=6&faces=letters";

test("a device asks who is playing only once it has several people", async ({ game, page }) => {
  await game.open("mode=time-attack");
  await game.pick(0);
  await game.open("daily=2026-12-25");
  await game.pick(...pairsOf("daily=2026-12-25"));
  await expect(game.modal).toContainText("初クリア");
  await game.open();
  await addPeople(game, "パパ");
  await expect(page.locator("[data-person]")).toHaveText([/あなた/, /パパ/]);

  await game.open();
  await expect(game.modal).toBeHidden();
  await game.open("daily=2026-12-25");
  await expect(face(game, "パパ")).toBeVisible();
  expect(await violationsIn(page)).toEqual([]);
  await face(game, "パパ").click();
  await game.wait(1000);
  await game.reload();
  await game.pick(...pairsOf("daily=2026-12-25"));
  await expect(game.modal).toContainText("初クリア");
  await game.fromMenu("記録");
  await expect(page.locator("[data-standing] h3")).toHaveText([/^パパ/, /^あなた/]);
});

test("someone is renamed at their seat, and removed without a trace", async ({ game, page }) => {
  await game.open(SMALL);
  await sitDown(game, "さくら", "たけし");
  await game.playToEnd();
  await game.press("もう一回");
  await expect(game.cards("down")).toHaveCount(6);
  await game.pick(0);
  await game.fromMenu("遊ぶ人", "たけし");
  await expect(page.locator(".days li")).toHaveText([/^さくら \d勝\d敗/]);
  const name = page.getByLabel("名前", { exact: true });
  await name.fill("あ".repeat(21));
  await name.press("Enter");
  await expect(page.locator(".message")).toHaveText("名前は20文字までです。");
  await name.fill("<b>たけし</b>");
  await name.press("Enter");
  await expect(page.locator(".seat").last()).toContainText("<b>たけし</b>");
  expect(await violationsIn(page)).toEqual([]);
  await game.back();
  const id = await page.locator("[data-person]").last().getAttribute("data-person");

  await page.locator("[data-person]").last().click();
  await game.press("この人を消す");
  await game.press("消す");
  await expect(page.locator("[data-person]")).toHaveText([/さくら/]);
  await expect(page.locator(".seat .name")).toHaveText(["さくら", "プレイヤー2"]);
  for (const _ of ["people", "menu"]) await page.keyboard.press("Escape");
  await game.playToEnd();
  await game.wait(100);
  expect(await storedText(page)).not.toMatch(new RegExp(`たけし|${id}`));
});

test("Continue offers nobody another's daily deal, and a game with no player says so", async ({
  game,
  page,
}) => {
  const DAILY = "daily=2026-12-25";
  await game.open();
  await addPeople(game, "ママ", "パパ");
  await game.open(DAILY);
  await face(game, "ママ").click();
  await game.card(0).click();
  await game.fromMenu("今日", "パパ", "60秒チャレンジ");
  await expect(game.cards("up")).toHaveCount(0);
  await expect(game.button("続きから")).toBeHidden();

  await game.open(`players=human&${SMALL}`);
  await expect(face(game, "ママ")).toBeVisible();
  await page.keyboard.press("Escape");
  await game.playToEnd();
  await expect(game.modal).toContainText("遊ぶ人の指定なし");
});

test("someone who is removed in the middle of a game takes it along", async ({ game, page }) => {
  await game.open();
  await addPeople(game, "ママ", "たけし");
  await game.open(`players=human&${SMALL}`);
  await face(game, "たけし").click();
  await game.card(0).click();
  await game.fromMenu("遊ぶ人", "たけし", "この人を消す");
  await game.press("消す");
  await expect(page.locator("[data-person]")).toHaveText([/ママ/]);
  for (const _ of ["people", "menu"]) await page.keyboard.press("Escape");
  await expect(game.cards("down")).toHaveCount(54);
  expect(await storedText(page)).not.toContain(":saved:");
});

test("two who are one person are merged, with their games", async ({ game, page }) => {
  for (const name of ["サクラ", "さくら"]) {
    await game.open(`players=human&${SMALL}`);
    await sitDown(game, name);
    await game.playToEnd();
  }
  await game.open("#people");
  await page.locator("[data-person]").first().click();
  await page.getByText("ほかの人とまとめる").click();
  await face(game, "さくら").click();
  await game.press("まとめる");
  await expect(page.locator("[data-person]")).toHaveText([/さくら/]);
  await page.locator("[data-person]").click();
  await expect(game.modal.locator("dl > div")).toHaveText(["回数2"]);
});
