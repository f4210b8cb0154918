import { expect, missOf, pairsOf, test } from "../support.js";

const ATTACK = "mode=time-attack&deal=1";
const ORDER = pairsOf(ATTACK);
const TEN_MINUTES = 600_000;

test("time attack is one tap away, and its clock waits for the first pick", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("タイムアタック").click();
  await expect(game.cards("down")).toHaveCount(24);
  await expect(page.getByRole("row")).toHaveCount(3);
  await game.wait(5000);
  await expect(game.clock).toHaveText("60");
  await game.pick(0);
  await game.wait(1000);
  await expect(game.clock).toHaveText("59");
});

test("time attack won, and played again", async ({ game }) => {
  await game.open(ATTACK);
  await game.pick(...missOf(ATTACK));
  await game.wait(999);
  await expect(game.cards("up")).toHaveCount(2);
  await game.wait(1);
  await expect(game.cards("up")).toHaveCount(0);
  await game.wait(11_300);
  await game.pick(...ORDER);
  expect(await game.modal.textContent()).toMatch(/ゲームクリア！.*12\.3秒.*13/);

  await game.button("もう一回").click();
  await expect(game.cards("down")).toHaveCount(24);
  await game.wait(70_000);
  await expect(game.clock).toHaveText("60");
  await expect(game.score(1)).toHaveText("0");
  await expect(game.modal).toHaveCount(0);
});

test("time attack lost", async ({ game, page }) => {
  await game.open(ATTACK);
  await game.pick(...ORDER.slice(0, 6));
  await game.wait(60_000);
  await expect(game.modal).toContainText("ゲームオーバー");
  await expect(game.modal).toHaveAccessibleDescription(/3 \/ 12/);
  await page.keyboard.press("Enter");
  await expect(game.modal).toBeVisible();
  await page.keyboard.press("Escape");
  await game.pick(ORDER[6]);
  await expect(game.cards("up")).toHaveCount(0);
  await expect(game.modal).toHaveCount(0);
});

for (const [ms, title] of [
  [59_999, "ゲームクリア！"],
  [60_000, "ゲームオーバー"],
]) {
  test(`the last pair at ${ms} ms, before the timer has fired`, async ({ game, page }) => {
    await game.open(ATTACK);
    await game.pick(...ORDER.slice(0, 23));
    await page.evaluate((late) => {
      const now = performance.now();
      performance.now = () => now + late;
    }, ms);
    await game.pick(ORDER[23]);
    await game.wait(5000);
    await expect(game.modal.getByRole("heading")).toHaveText([title]);
  });
}

test("a tab hidden for ten minutes loses no time, at any stage", async ({ game }) => {
  const hideForAWhile = async () => {
    await game.setHidden(true);
    await game.wait(TEN_MINUTES);
    await game.setHidden(false);
  };
  await game.open(ATTACK);
  await hideForAWhile();
  await game.pick(ORDER[0]);
  await game.wait(2500);
  await hideForAWhile();
  await expect(game.clock).toHaveText("58");
  await game.wait(500);
  await game.pick(...ORDER.slice(1));
  await hideForAWhile();
  await expect(game.modal).toContainText("3.0秒");
  await expect(game.clock).toHaveText("57");
});

test("the clock and the computers stand still behind a dialog", async ({ game, page }) => {
  await game.open("mode=time-attack&players=hard");
  await game.wait(900);
  await game.button("メニュー").click();
  await game.modal.waitFor();
  await game.wait(TEN_MINUTES);
  await expect(game.clock).toHaveText("60");
  await expect(game.cards("down")).toHaveCount(23);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toBeEmpty();
  await game.wait(1000);
  await expect(game.clock).toHaveText("59");
  await expect(game.cards("down")).toHaveCount(22);
});
