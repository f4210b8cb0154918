import { expect, PHONE, test } from "../support.js";

test.use({ reducedMotion: "reduce" });

test("a card keeps its number on a turned board, and typing it picks the card", async ({
  game,
  page,
}) => {
  await game.open("cards=24&numbers=yes&pace=manual&deal=1");
  await expect(game.card(6)).toHaveText("7");
  await game.resize(PHONE);
  await expect(game.card(6)).toHaveAccessibleName("7番、1行3列、裏向き");
  await page.keyboard.type("25");
  expect(await game.spoken()).toBe("25番のカードはありません");
  await game.wait(2000);
  await expect(game.cards("up")).toHaveCount(0);
  await page.keyboard.type("12");
  await expect(game.card(11)).toHaveAttribute("data-state", "up");
  expect(await game.spoken()).toMatch(/^12番、/);

  // A first digit waits for a second, or for Enter, and picks once.
  await page.keyboard.type("1");
  await expect(game.cards("up")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await game.wait(2000);
  await expect(game.cards("up")).toHaveCount(2);
  await page.keyboard.press("Enter");
  await page.keyboard.type("2");
  await game.wait(1200);
  await expect(game.card(1)).toHaveAttribute("data-state", "up");
});

test("one tap makes the game in progress large and keeps it awake, until Back or Esc", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const held = () => page.evaluate(() => [window.locks, document.fullscreenElement !== null]);
  await game.resize({ width: 1920, height: 1080 });
  await game.open("deck=english&cards=16&players=human,human,human,easy&deal=1");
  await game.pick(0);
  await game.button("大画面で遊ぶ").click();
  await expect(game.card(6)).toHaveText("7");
  await expect(game.cards("up")).toHaveCount(1);
  await expect.poll(held).toEqual([1, true]);
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(0.85 * 1920);
  for (const text of [game.status, game.score(4)]) {
    const size = await text.evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize));
    expect(size).toBeGreaterThan(0.04 * 1080);
  }

  await game.press("タイムアタック");
  await expect(game.card(23)).toHaveText("24");
  await game.back();
  await expect(game.card(23)).toBeEmpty();
  await expect.poll(held).toEqual([0, false]);

  await game.fromMenu("大画面で遊ぶ");
  await expect(game.card(23)).toHaveText("24");
  await page.keyboard.press("Escape");
  await expect(game.card(23)).toBeEmpty();
});
