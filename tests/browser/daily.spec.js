import { expect, facesOf, pairsOf, test } from "./support.js";

const DAILY = "daily=2026-12-25";

for (const [timezoneId, instant, date] of [
  ["Pacific/Kiritimati", "2026-12-25T10:00:00Z", "2026-12-26"],
  ["Pacific/Pago_Pago", "2026-12-25T10:59:00Z", "2026-12-24"],
  ["America/New_York", "2026-03-09T03:59:00Z", "2026-03-08"],
  ["America/New_York", "2026-11-02T04:30:00Z", "2026-11-01"],
]) {
  test.describe(() => {
    test.use({ timezoneId, now: new Date(instant) });
    test(`today's deal in ${timezoneId} at ${instant} is ${date}`, async ({ game, page }) => {
      await game.open();
      await game.fromMenu("今日のチャレンジ");
      await game.pick(0);
      expect(page.url()).toContain(`daily=${date}`);
      const [face] = facesOf(`mode=time-attack&deal=${date.replaceAll("-", "")}`);
      await expect(game.card(0)).toHaveAttribute("data-face", face);
    });
  });
}

test.describe(() => {
  test.use({ timezoneId: "UTC" });

  test.describe(() => {
    test.use({ now: new Date("2026-12-25T23:59:30Z") });
    test("a deal begun before midnight is credited once, to that day", async ({ game, page }) => {
      await game.open();
      await game.fromMenu("今日のチャレンジ");
      const [first, ...rest] = pairsOf(DAILY);
      await game.pick(first);
      await game.wait(45_000);
      await game.pick(...rest);
      await game.button("もう一回").click();
      expect(new URL(page.url()).search).toBe("?mode=time-attack");
      await game.fromMenu("記録");
      await expect(page.locator(".days li")).toHaveText(["2026-12-25 45.0秒・12手"]);
    });
  });

  test("the first attempt, begun by its first pick, is the one recorded", async ({
    game,
    page,
  }) => {
    await game.open(DAILY);
    await game.reload();
    await game.pick(pairsOf(DAILY)[0]);
    await game.wait(5000);
    await game.reload();
    await expect(page.locator(".detail")).toHaveText("再挑戦（記録なし）");
    await game.pick(...pairsOf(DAILY));
    await game.wait(100);
    await expect(game.modal).toContainText("最初の挑戦だけ");
    await game.button("もう一回").click();

    await game.fromMenu(/今日のチャレンジ\s*途中まで/);
    await expect(game.clock).toHaveText("55");
    await game.pick(...pairsOf(DAILY).slice(1));
    await game.button("もう一回").click();
    await game.fromMenu("記録");
    await expect(page.locator(".days li")).toHaveText(["2026-12-25 5.0秒・12手"]);
  });
});
