import { expect, unfold } from "../support.js";

const CHOICES = "dialog[open].menu :is(.tile, details button)";

/** Shows the menu and then each screen that it leads to, from the page that `query` opens. */
export async function visitScreens(game, query, visit) {
  const { page } = game;
  async function openMenu() {
    await page.locator("#menu").click();
    await page.locator("dialog[open].menu").waitFor();
    await unfold(game.modal);
  }
  await game.open(query);
  await openMenu();
  await visit("menu");
  const choices = await page.locator(`${CHOICES} > span`).allTextContents();
  expect(choices.length).toBeGreaterThan(8);
  for (const [index, name] of choices.entries()) {
    await page.locator(CHOICES).nth(index).click();
    // It leads elsewhere, or answers in the menu.
    await expect(page.locator(".menu[open] .message").filter({ hasNotText: /./ })).toHaveCount(0);
    await visit(name);
    await page.keyboard.press("Escape");
    if (await page.locator("dialog[open].menu").isVisible()) continue;
    await game.open(query);
    await openMenu();
  }
}
