import { expect, PHONE, test, violationsIn } from "../support.js";

test.use({ viewport: PHONE, timezoneId: "UTC" });

test("a puzzle's link shows the seen cards, and a pick gives every chance and the reason", async ({
  game,
  page,
}) => {
  await game.open("puzzle=2&lang=en");
  await expect(game.status).toHaveText("Which second card is best?");
  await expect(game.cards("open")).toHaveAccessibleName(/seen before, 3 of/);
  await expect(page.locator(".puzzle-bar i")).toHaveCount(4);
  await expect.poll(game.spoken).toMatch(/face up, \w+ of .*Still unseen.*Which second card/);
  await expect(game.cards("down").first()).not.toHaveAttribute("data-face");

  await game.cards("down").first().press("Enter");
  await expect(game.modal).toContainText("There is a better move");
  await expect(game.modal.getByRole("listitem")).toHaveText([
    /Turn a seen card\s+50%/,
    /Turn a new card ← your move\s+25%/,
  ]);
  await expect(game.modal).toContainText("Of the 4 new cards, 3 would miss");
  expect(await violationsIn(page)).toEqual([]);
  const board = await page.locator("#board").boundingBox();
  expect(board.y + board.height).toBeLessThan((await page.locator(".sheet").boundingBox()).y);

  await game.button("Play again").press("Enter");
  await expect(game.status).toHaveText("Which second card is best?");
  await game.cards("open").press("Enter");
  await expect(game.modal).toContainText("That’s the best move!");
  await game.button("Play it out").press("Enter");
  for (let pick = 0; !(await game.modal.isVisible()); pick++) {
    const cards = page.locator("[data-card]:is([data-state=down], [data-state=open])");
    const count = await cards.count();
    if (count > 0) await cards.nth(pick % count).press("Enter");
    await game.wait(1300);
  }
  await expect(game.modal).toContainText("a winning chance of 50%");
  await expect(game.button("Review")).toBeHidden();
});

test("the course leads to the day's puzzle, which keeps the run and leaves no game to continue", async ({
  game,
  page,
}) => {
  await game.open();
  await game.fromMenu("今日", "詰め神経衰弱の入門");
  for (const lesson of [1, 2, 3, 4]) {
    await expect(game.modal.locator("figure")).toHaveCount(2);
    await game.press("はじめる");
    await expect(page.locator(".detail")).toHaveText(`詰め神経衰弱 入門 ${lesson}/4`);
    await game.cards("down").first().click();
    await game.press("次の問題");
  }
  await expect(page).toHaveURL(/\?puzzle=363$/);
  await game.reload();
  await expect(page.locator(".detail")).toHaveText("詰め神経衰弱 第363問");
  await game.cards("down").first().click();
  await game.fromMenu("今日");
  await expect(game.modal).toContainText(/今日が1日目.*詰め神経衰弱\s*✓/s);
  await expect(game.modal).not.toContainText("入門");

  await game.open();
  await expect(game.button("続きから")).toBeHidden();
  await game.open("puzzle=0");
  await expect(game.notice).toContainText("puzzle");
  await expect(game.cards("down")).toHaveCount(54);
});
