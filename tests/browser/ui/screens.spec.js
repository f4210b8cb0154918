import { pathToFileURL } from "node:url";
import { DIST } from "../../../scripts/lib/builds.js";
import { expect, pairsOf, test } from "../support.js";

const DEAL = "cards=12&deal=1";
const title = (game) => game.modal.getByRole("heading", { level: 2 });

/** Comes to the page from another, to which Back can leave. */
async function arrive(game, url = game.url) {
  await game.page.goto("data:text/html,elsewhere");
  await game.page.goto(`${url}?${DEAL}`);
  await game.ready();
}

async function expectOneBackLeaves({ page }) {
  await page.goBack();
  await expect(page).toHaveURL(/^data:/);
}

for (const [where, url] of [
  ["a server", undefined],
  ["a file", `${pathToFileURL(DIST)}/index.html`],
]) {
  test(`from ${where}, Back and Esc each close one screen and keep the game`, async ({
    game,
    page,
  }) => {
    await arrive(game, url);
    await game.pick(...pairsOf(DEAL).slice(0, 3));
    await game.fromMenu("ルール", "使用ライブラリー");
    await expect(game.modal).toContainText("lit-html");
    await game.back();
    await expect(title(game)).toHaveText("ルール");
    await page.keyboard.press("Escape");
    await expect(title(game)).toHaveText("メニュー");
    await expect(game.button("ルール")).toBeVisible();
    await game.back();
    await expect(game.modal).toHaveCount(0);
    await expect(game.cards("down")).toHaveCount(9);
    await expect(page.locator("main :focus")).toHaveCount(1);
    await expectOneBackLeaves(game);
  });
}

test("a game begun three screens deep has the focus and the address, and Back then leaves", async ({
  game,
  page,
}) => {
  await arrive(game);
  await game.fromMenu("今日", "カレンダー", /のんびり/);
  await expect(page.locator("[data-card]:focus")).toHaveCount(1);
  await expect(page).toHaveURL(/relaxed=/);
  await expectOneBackLeaves(game);
});

test("a reload under open screens, Forward, and a link to a screen leave Back nothing to stop at", async ({
  game,
  page,
}) => {
  await arrive(game);
  await game.fromMenu("ルール");
  await expect(title(game)).toHaveText("ルール");
  await game.reload();
  await game.pick(0);
  await page.goForward();
  await page.evaluate(() => location.assign("#library"));
  await game.modal.waitFor();
  await page.keyboard.press("Escape");
  await expect(game.cards("up")).toHaveCount(1);
  await expect(page).toHaveURL(`${game.url}?${DEAL}`);
  await expectOneBackLeaves(game);
});

test("a reload in the instant that a screen closes is not lost", async ({ game, page }) => {
  await arrive(game);
  await game.fromMenu("ルール");
  await expect(title(game)).toHaveText("ルール");
  await page.evaluate(() => addEventListener("keydown", () => location.reload()));
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Escape")]);
  await game.ready();
  await expectOneBackLeaves(game);
});

test("in a frame, screens add nothing to the host's history", async ({ game, page }) => {
  await page.route(`${game.url}host`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<iframe src="/" width="900" height="600"></iframe>',
    }),
  );
  await page.goto(`${game.url}host`);
  const frame = page.frameLocator("iframe");
  const length = await page.evaluate(() => history.length);
  await frame.locator(".arranged").waitFor();
  await frame.locator("#menu").click();
  await frame.getByRole("button", { name: "今日 日替わり" }).click();
  await frame.getByRole("button", { name: "カレンダー" }).waitFor();
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test("もう一回 stays in reach once Back has closed a result", async ({ game, page }) => {
  for (const query of [DEAL, `players=human&${DEAL}`]) {
    await game.open(query);
    await game.pick(...pairsOf(query));
    await game.button("閉じる").waitFor();
    await game.back();
    await expect(page.locator(".toolbar").getByRole("button", { name: "振り返り" })).toBeVisible();
    await page.locator(".toolbar").getByRole("button", { name: "もう一回" }).click();
    await expect(game.cards("down")).toHaveCount(12);
  }
});

test("Back closes a screen whose link has been opened twice", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("遊ぶ人");
  await expect(page).toHaveURL(/#people/);
  await page.goto(page.url());
  await expect(game.modal).toContainText("新しい人");
  await game.back();
  await expect(game.modal).toBeHidden();
});
