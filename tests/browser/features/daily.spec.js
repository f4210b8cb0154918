import { expect, facesOf, pairsOf, test } from "../support.js";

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
      await expect(page).toHaveURL(new RegExp(`daily=${date}`));
      await game.pick(0);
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
      await expect(game.modal).toBeHidden();
      const [first, ...rest] = pairsOf(DAILY);
      await game.pick(first);
      await game.wait(45_000);
      await game.pick(...rest);
      await game.button("もう一回").dispatchEvent("click");
      expect(new URL(page.url()).search).toBe("?mode=time-attack");
      await game.fromMenu("記録");
      await expect(page.locator(".days li")).toHaveText(["12月25日 45.0秒・12手"]);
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
    await expect(page.locator(".detail")).toHaveText("12月25日のチャレンジ・再挑戦（記録なし）");
    await game.pick(...pairsOf(DAILY));
    await game.wait(100);
    await expect(game.modal).toContainText("最初の挑戦だけ");
    await game.button("もう一回").dispatchEvent("click");

    await game.fromMenu(/今日のチャレンジ\s*途中まで/);
    await expect(game.clock).toHaveText("55");
    await game.pick(...pairsOf(DAILY).slice(1));
    await game.button("もう一回").dispatchEvent("click");
    await game.fromMenu("記録");
    await expect(page.locator(".days li")).toHaveText(["12月25日 5.0秒・12手"]);
  });

  test("another day's deal shows its date and offers today's, and a future one sets no record", async ({
    game,
    page,
  }) => {
    await game.open("daily=2026-12-26");
    await game.pick(...pairsOf("daily=2026-12-26"));
    await expect(game.modal).toContainText("記録に残りません");
    await game.open("daily=2026-12-24");
    await expect(page.locator(".detail")).toHaveText("12月24日のチャレンジ");
    await game.button("今日のチャレンジ").click();
    await expect(page.locator(".detail")).toHaveText("12月25日のチャレンジ");
  });

  test("the calendar keeps the run, marks a day played late, and shares a day", async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async (message) => {
        window.shared = message;
      };
    });
    for (const query of [DAILY, "relaxed=2026-12-26"]) {
      await game.open(query);
      await game.pick(...pairsOf(query));
      await expect(game.modal).toContainText("初クリア");
      await page.clock.setSystemTime(new Date("2026-12-26T12:00:00Z"));
    }
    await game.open();
    await game.fromMenu("カレンダー");
    await expect(game.button("12月27日")).toBeDisabled();
    await game.button("12月24日").click();
    await game.modal.getByRole("button", { name: /あとから遊ぶ\s*タイムアタック/ }).click();
    await expect(game.modal).toBeHidden();
    await game.pick(...pairsOf("daily=2026-12-24"));
    await game.button("もう一回").dispatchEvent("click");

    await game.fromMenu("カレンダー");
    await expect(page.locator(".run")).toHaveText("2日連続！");
    await expect(page.locator("[data-played=late]")).toHaveAccessibleName(/^12月24日.*あとから$/);
    await game.button("共有").click();
    expect(await page.evaluate(() => window.shared)).toEqual({
      text: "カードあわせ\n12月26日 のんびりチャレンジ\n12手\n2日連続！",
      url: `${game.url}?relaxed=2026-12-26`,
    });
    await page.keyboard.press("Escape");
    await game.fromMenu("記録");
    await expect(page.locator("[data-standing=daily] time")).toHaveText(["12月25日", "12月24日"]);
  });
});
