import { readFileSync } from "node:fs";
import { fixtureLines } from "../../wasm/module.js";
import { expect, pairsOf, test } from "../support.js";

/** Cleared in 50.9 s and 20 turns. */
const [[DEAL, CODE]] = fixtureLines("race-v1.txt").map((line) => line.split("#race="));

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    navigator.share = async (message) => {
      window.shared = message;
    };
  }),
);

const sharedLink = async (page) =>
  (await page.waitForFunction(() => window.shared, null, { polling: 50 })).evaluate(
    ({ url }) => url,
  );

test("a friend's pairs come in on the clock, and the result shows both games", async ({
  game,
  page,
}) => {
  // As a chat app leaves it.
  await game.open(`${DEAL}#race=${CODE.slice(0, 20)} ${CODE.slice(20)}。見てね`);
  const [first, ...rest] = pairsOf(DEAL);
  await game.pick(first);
  await expect(page.locator(".status")).toContainText("相手の記録と競争！");
  await game.wait(50_899);
  await expect(page.locator(".status")).toContainText("相手は11ペア");
  await expect(game.cards("down")).toHaveCount(23);
  await game.wait(2101);
  await game.pick(...rest);

  const race = page.locator("[data-race=lost]");
  await expect(race.getByRole("row")).toHaveText([
    "あなた相手",
    "タイム53.0秒50.9秒",
    "手数1220",
    "ペア1212",
  ]);
  await game.button("相手のプレイを見る").dispatchEvent("click");
  await expect(game.cards("up")).toHaveCount(1);
  await game.wait(1100);
  await expect(game.cards("down")).toHaveCount(22);
  await game.wait(50_000);
  await expect(game.cards("matched")).toHaveCount(24);
  await game.button("もどる").dispatchEvent("click");

  await game.press("振り返り");
  await expect(page.locator("dialog.review [data-race]")).toBeVisible();
  await game.button("結果を送り返す").dispatchEvent("click");
  const link = await sharedLink(page);
  expect(link).toMatch(/\?mode=time-attack&deal=2026&lang=ja&race#race=\w+$/);
  expect(link).not.toContain(CODE);
  expect(link.length).toBeLessThan(400);
});

test("a cut link still opens the deal, and says what is missing", async ({ game, page }) => {
  for (const ending of [`#race=${CODE.slice(0, -9)}`, "#ra", ""]) {
    await page.goto("about:blank");
    await game.open(`${DEAL}&race${ending}`);
    await expect(game.notice).toContainText("相手の記録を読み込めません");
    await game.pick(...pairsOf(DEAL).slice(0, 2));
    await expect(game.cards("matched")).toHaveCount(2);
  }
});

test("a text deck's race goes from the records to a browser that has never seen it", async ({
  game,
  page,
  browser,
}) => {
  const deck = readFileSync("tests/fixtures/deck-link-v1.txt", "utf8").trim();
  await game.open(`players=human&peek=3&lang=en#deck=${deck}`);
  await game.pick(0);
  await game.wait(3000);
  for (let one = 0; one < 6; one++) {
    for (let other = one + 1; other < 6; other++) {
      if (
        (await game
          .cards("down")
          .and(game.card(one).or(game.card(other)))
          .count()) < 2
      )
        continue;
      await game.pick(one, other);
      await game.wait(1200);
    }
  }
  await expect(game.modal).toBeVisible();
  await game.open("lang=en");
  await game.fromMenu("Records");
  await game.modal.getByRole("button", { name: /^Share/ }).click();

  const friend = await browser.newPage();
  await friend.goto(await sharedLink(page));
  await expect(friend.locator(".status")).toContainText("Race your friend!");
  await expect(friend.locator("[data-card]")).toHaveCount(6);
  await friend.close();
});
