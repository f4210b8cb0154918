import { expect, fingersOn, PHONE, test, violationsIn } from "../support.js";
import { face } from "./family.js";

test.use({ viewport: PHONE, hasTouch: true });

const cards = (page) => page.locator("[data-card]");
const stickers = (game) => game.modal.locator("button.child-sticker");
const seated = (page) => page.locator(".seat [data-character]").first();

async function begin(game) {
  await game.open();
  await game.fromMenu("小さな子と", "どうぶつ");
  await expect(cards(game.page)).toHaveCount(4);
}

async function finish(game) {
  await game.playToEnd();
  await expect(game.modal.getByRole("img")).toHaveCount(1);
  await game.press("つぎへ");
  await expect(game.modal).toHaveCount(0);
}

test("her games grow, her stickers stay where she puts them, and a brother has his own", async ({
  game,
  page,
}) => {
  await begin(game);
  await expect(page.getByText("手数")).toBeHidden();
  for (let round = 0; round < 2; round++) await finish(game);
  const grown = await cards(page).count();
  expect(grown).toBeGreaterThan(4);

  await game.press("シール帳");
  await stickers(game).first().click();
  const stuck = page.locator(".book-scene button");
  const fingers = await fingersOn(page);
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  const before = await stuck.getAttribute("style");
  await fingers.land(1, stuck);
  await fingers.slide(1, -80, -60);
  await fingers.lift(1);
  const moved = await stuck.getAttribute("style");
  expect(moved).not.toBe(before);
  expect(await violationsIn(page)).toEqual([]);
  await game.press("ゲームに戻る");

  await game.pick(0);
  await game.reload();
  await expect(game.cards("up")).toHaveCount(1);
  await expect(cards(page)).toHaveCount(grown);
  await game.press("シール帳");
  await expect(stickers(game)).toHaveCount(2);
  await expect(stuck).toHaveAttribute("style", moved);
  await game.press("ゲームに戻る");

  await game.press("どの絵で遊ぶ？");
  await face(game, "いぬ").click();
  await game.press("閉じる");
  await expect(seated(page)).toHaveAttribute("data-character", "dog");
  await expect(cards(page)).toHaveCount(4);
  await finish(game);
  await game.press("シール帳");
  await expect(stickers(game)).toHaveCount(1);
});

test("no tap and no Back takes her off the path, and a reader can", async ({ game, page }) => {
  await begin(game);
  await game.pick(0);
  const controls = await page.locator("main button:visible:not([data-card])").all();
  expect(controls.length).toBeGreaterThan(2);
  for (const control of controls) {
    await control.click();
    for (const _ of ["screen", "path"]) await game.back();
    await expect(game.cards("up")).toHaveCount(1);
  }
  await game.press("おとなの方へ");
  for (let tap = 0; tap < 6; tap++) await game.press("5");
  const code = (await page.locator("#child-code").textContent()).match(/[一二三四五六七八九]/g);
  const entered = (await page.locator(".marks").textContent()).split("●").length - 1;
  for (const digit of code.slice(entered))
    await game.press(`${"一二三四五六七八九".indexOf(digit) + 1}`);
  await game.press("終わってメニューを開く");
  await expect(cards(page)).toHaveCount(54);
  await expect(game.modal).toHaveClass("menu");
});

test("a grown-up joins with one tap, and in a family game she is still the cat", async ({
  game,
  page,
}) => {
  await begin(game);
  await game.press("おとなといっしょに遊ぶ");
  await expect(page.locator(".seat .name")).toHaveText(["ねこ", "おとな"]);
  expect(decodeURIComponent(page.url())).toMatch(/tries=4,2/);
  await finish(game);

  await game.open();
  await expect(game.button("小さな子と")).toBeVisible();
  await game.fromMenu("道場", "でんでん");
  await expect(page.locator(".speech")).toBeVisible();
  await expect(page.locator("#offer")).toBeHidden();

  await game.open("deal=1");
  await game.pick(0);
  await expect(game.button("小さな子と").locator("svg")).toBeVisible();
  await game.press("タイムアタック");
  await expect(face(game, "ねこ")).toBeVisible();
  await game.open("cards=6&faces=letters");
  await game.fromMenu("みんなで遊ぶ");
  await face(game, "ねこ").click();
  await game.press("はじめる");
  await expect(game.status).toHaveText("ねこの番");
  await game.playToEnd();
  await expect(page.getByText("ねこはシールをもらいました")).toBeVisible();
});

test("faces that are only tried leave nobody behind", async ({ game, page }) => {
  await begin(game);
  await finish(game);
  for (const [name, animal] of [
    ["いぬ", "dog"],
    ["くま", "bear"],
    ["ねこ", "cat"],
  ]) {
    await game.press("どの絵で遊ぶ？");
    await face(game, name).click();
    await game.press("閉じる");
    await expect(seated(page)).toHaveAttribute("data-character", animal);
  }
  const people = async () => Object.keys(await game.stored()).filter((key) => /:person:/.test(key));
  await expect.poll(people).toHaveLength(1);
});
