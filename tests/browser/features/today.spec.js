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
      await game.fromMenu("今日", "60秒チャレンジ");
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
      await game.fromMenu("今日", "60秒チャレンジ");
      await expect(game.modal).toBeHidden();
      const [first, ...rest] = pairsOf(DAILY);
      await game.pick(first);
      await game.wait(45_000);
      await game.pick(...rest);
      await game.button("もう一回").click();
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
    await expect(page.locator(".detail")).toHaveText(
      "12月25日 60秒チャレンジ・途中の挑戦があります",
    );
    await game.pick(pairsOf(DAILY)[0]);
    await expect(page.locator(".detail")).toHaveText("12月25日 60秒チャレンジ・再挑戦（記録なし）");
    await game.pick(...pairsOf(DAILY).slice(1));
    await game.wait(100);
    await expect(game.modal).toContainText("最初の挑戦だけ");
    await game.button("もう一回").click();

    await game.fromMenu("今日", /60秒チャレンジ\s*途中まで/);
    await expect(game.clock).toHaveText("55");
    await game.pick(...pairsOf(DAILY).slice(1));
    await game.button("もう一回").click();
    await game.fromMenu("記録");
    await expect(page.locator(".days li")).toHaveText(["12月25日 5.0秒・12手"]);
  });

  test("a day's address offers its own attempt before an older game, and says what discarding it costs", async ({
    game,
  }) => {
    await game.open("deal=1");
    await game.pick(...pairsOf("deal=1").slice(0, 8));
    await game.open(DAILY);
    await game.pick(...pairsOf(DAILY).slice(0, 2));
    await game.reload();
    await game.press("続きから");
    await expect(game.cards("matched")).toHaveCount(2);

    await game.open();
    await game.fromMenu("途中のゲーム", "捨てる、あなた");
    await expect(game.modal).toContainText("連続の日数にも入りません");
  });

  test("a result shows par and the run, and the next day the run waits for today", async ({
    game,
    page,
  }) => {
    await game.open(DAILY);
    await game.pick(...pairsOf(DAILY));
    await expect(game.modal).toContainText("今日が1日目");
    await expect(game.modal).toContainText("12手（すべて覚えていれば平均19手）");
    await page.clock.setSystemTime(new Date("2026-12-26T12:00:00Z"));
    await game.open();
    await game.fromMenu("今日", "カレンダー");
    await expect(page.locator(".today-run")).toHaveText("今日も遊ぶと2日連続");
  });

  test("another day's deal shows its date and offers today's, and a future one sets no record", async ({
    game,
    page,
  }) => {
    await game.open("daily=2026-12-26");
    await game.pick(...pairsOf("daily=2026-12-26"));
    await expect(game.modal).toContainText("記録に残りません");
    await game.open("daily=2026-12-24");
    await expect(page.locator(".detail")).toHaveText("12月24日 60秒チャレンジ");
    await game.button("今日").click();
    await expect(page.locator(".detail")).toHaveText("12月25日 60秒チャレンジ");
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
    await game.fromMenu("今日", "カレンダー");
    await expect(game.button("12月27日")).toBeDisabled();
    await game.button("12月24日").click();
    await game.modal.getByRole("button", { name: /あとから遊ぶ\s*60秒チャレンジ/ }).click();
    await expect(game.modal).toBeHidden();
    await game.pick(...pairsOf("daily=2026-12-24"));
    await game.button("もう一回").click();

    await game.fromMenu("今日", "カレンダー");
    await expect(page.locator(".today-run")).toHaveText("2日連続！");
    await expect(page.locator("[data-played=late]")).toHaveAccessibleName(/^12月24日.*あとから$/);
    await game.button("送る").click();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({
        text: expect.stringMatching(
          /^カードあわせ\n12月26日 のんびりチャレンジ\n12手\n[🟩🟨]{10}\n[🟩🟨]{2}\n2日連続！$/u,
        ),
        url: `${game.url}?relaxed=2026-12-26&lang=ja`,
      });
    for (const _ of ["calendar", "today"]) await page.keyboard.press("Escape");
    await expect(game.button("今日 ✓ 今日は済み・2日連続！")).toBeVisible();
    await game.fromMenu("記録");
    await expect(page.locator("[data-standing=daily] time")).toHaveText(["12月25日", "12月24日"]);
  });
});
