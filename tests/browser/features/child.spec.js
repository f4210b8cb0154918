import { expect, PHONE, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE });

const cards = (page) => page.locator("[data-card]");

test("a child's games grow, each gives a sticker, and all of it is there after a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("小さな子と", "どうぶつ");
  await expect(cards(page)).toHaveCount(4);
  await expect(page.getByText("手数")).toBeHidden();
  for (let round = 0; round < 2; round++) {
    await game.playToEnd();
    await expect(game.modal.getByRole("img")).toHaveCount(1);
    await game.press("つぎへ");
    await expect(game.modal).toHaveCount(0);
  }
  const grown = await cards(page).count();
  expect(grown).toBeGreaterThan(4);

  await game.pick(0);
  await game.reload();
  await expect(game.cards("up")).toHaveCount(1);
  await expect(cards(page)).toHaveCount(grown);
  await expect(page.locator(".seat [data-character]")).toBeVisible();
  await game.press("シール帳");
  await expect(game.modal.getByRole("img")).toHaveCount(2);

  await game.open();
  await game.press("小さな子と");
  await game.modal.locator("[aria-pressed=false]").first().click();
  await game.press("たべもの");
  await expect(cards(page)).toHaveCount(4);
  await game.press("シール帳");
  await expect(game.modal.getByRole("img")).toHaveCount(0);
});

test("no one tap ends a child's game or leaves the path, and two on words do", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("小さな子と");
  await game.modal.getByRole("switch").first().waitFor();
  expect(await violationsIn(page)).toEqual([]);
  await game.press("どうぶつ");
  await expect(cards(page)).toHaveCount(4);
  await game.pick(0);
  const controls = await page.locator("main button:visible:not([data-card])").all();
  expect(controls.length).toBeGreaterThan(2);
  for (const control of controls) {
    await control.click();
    await page.keyboard.press("Escape");
    await expect(game.cards("up")).toHaveCount(1);
  }
  await game.press("For grown-ups");
  await game.press("Finish and open the menu");
  await expect(cards(page)).toHaveCount(54);
  await expect(game.modal).toHaveClass("menu");
});
