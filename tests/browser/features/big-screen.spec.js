import { expect, missOf, PHONE, test } from "../support.js";

test.use({ reducedMotion: "reduce" });

test("numbers read in order on a phone, and stay clear of a turned card's face", async ({
  game,
  page,
}) => {
  const topRow = () => page.getByRole("row").first().locator("[data-card]");
  await game.resize(PHONE);
  await game.open("numbers=yes");
  await expect(topRow()).toHaveText(["1", "10", "19", "28", "37", "46"]);
  await game.open("cards=24&numbers=yes&deck=english&deal=1");
  await expect(topRow()).toHaveText(["1", "2", "3", "4", "5", "6"]);
  expect((await game.card(0).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expect(game.card(6)).toHaveAccessibleName("7番、2行1列、裏向き");
  await game.resize({ width: 240, height: 427 });
  await expect(topRow()).toHaveText(["1", "7", "13", "19"]);

  await game.open("cards=16&numbers=yes&faces=letters");
  await game.card(11).click();
  const { number, clearance } = await game.card(11).evaluate((card) => {
    const { content, height } = getComputedStyle(card.querySelector(".numeral"), "::after");
    const clearance = card.querySelector(".face").offsetTop - Number.parseFloat(height);
    return { number: content, clearance };
  });
  expect(number).toBe('"12"');
  expect(clearance).toBeGreaterThan(-1);
});

test("a poem stays inside its card", async ({ game }) => {
  await game.open("deck=hyakunin-isshu&cards=16&deal=5#big");
  await expect(game.button("みんなで")).toBeVisible();
  await game.card(0).click();
  const bottomOf = ({ y, height }) => y + height;
  const [card, face] = [game.card(0), game.card(0).locator(".face")];
  expect(bottomOf(await face.boundingBox())).toBeCloseTo(bottomOf(await card.boundingBox()), 0);
});

test("typing turns only the cards that were meant, and keeps a number typed during a miss", async ({
  game,
  page,
}) => {
  const type = (...numbers) => page.keyboard.type(numbers.map((number) => `${number}\n`).join(""));
  const up = () =>
    game.cards("up").evaluateAll((all) => all.map(({ dataset }) => +dataset.card + 1));
  const missed = missOf("cards=16&deal=1")
    .map((card) => card + 1)
    .sort((a, b) => a - b);
  for (const waitsForTap of [true, false]) {
    await game.open(`cards=16&deal=1&numbers=yes${waitsForTap ? "#big" : ""}`);
    await game.card(0).focus();
    if (waitsForTap) await type("");
    await type(17, "");
    expect(await game.spoken()).toBe("17番のカードはありません");
    expect(await up()).toEqual([]);
    await type(...missed);
    await game.wait(waitsForTap ? 60_000 : 500);
    expect(await up()).toEqual(missed);
    await type(7);
    await game.wait(700);
    expect(await up()).toEqual([7]);
  }
  await page.keyboard.press("ArrowRight");
  await type("");
  await expect(game.card(7)).not.toHaveAttribute("data-state", "down");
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

  await game.fromMenu("タイムアタック");
  await expect(game.card(23)).toHaveText("24");
  await game.reload();
  await expect(game.card(23)).toHaveText("24");
  await game.back();
  await expect(game.card(23)).toBeEmpty();
  await expect.poll(held).toEqual([0, false]);

  await game.fromMenu("大画面で遊ぶ");
  await expect(game.card(23)).toHaveText("24");
  await page.keyboard.press("Escape");
  await expect(game.card(23)).toBeEmpty();
});

test("two teams, or everyone, is one tap, and the room reads each proverb before the result", async ({
  game,
  page,
}) => {
  await game.open("deck=proverbs&cards=4&players=human,easy&tries=3,1#big");
  await game.press("2チームで");
  await expect(page.locator(".name")).toHaveText(["赤チーム", "青チーム"]);
  await expect(page.locator(".tries")).toHaveCount(0);
  await game.press("みんなで");
  await expect(game.button("みんなで")).toHaveAttribute("aria-pressed", "true");
  await game.reload();
  await expect(page.locator(".name").first()).toHaveText("みんな");

  const proverb = page.locator(".together");
  for (let other = 1; !(await proverb.isVisible()); other++) {
    await game.pick(0, other);
    if (!(await proverb.isVisible())) await page.keyboard.press("Enter");
  }
  await expect(game.button("2チームで")).toBeHidden();
  await game.wait(60_000);
  const size = await proverb
    .locator("p")
    .first()
    .evaluate((side) => Number.parseFloat(getComputedStyle(side).fontSize));
  expect(size).toBeGreaterThan(0.1 * 720);
  await proverb.click();
  await expect(proverb).toHaveCount(0);

  const left = game.cards("down");
  await game.pick(...(await left.evaluateAll((all) => all.map(({ dataset }) => dataset.card))));
  await game.wait(60_000);
  await expect(game.modal).toHaveCount(0);
  await proverb.click();
  await expect(game.busy).toHaveCount(0);
  await expect(game.modal.locator(".actions button")).toHaveText(["もう一回", "振り返り", "送る"]);
});
