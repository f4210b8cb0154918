import { readFileSync } from "node:fs";
import { fixtureLines } from "../../wasm/module.js";
import { expect, Game, NOON, pairsOf, test, violationsIn } from "../support.js";

/** Cleared in 50.9 s and 20 turns. */
const [[DEAL, CODE]] = fixtureLines("race-v1.txt").map((line) => line.split("#race="));

const catchShares = (page) =>
  page.addInitScript(() => {
    navigator.share = async (message) => {
      window.shared = message;
    };
  });

test.beforeEach(({ page }) => catchShares(page));

const shared = async (page) =>
  (await page.waitForFunction(() => window.shared, null, { polling: 50 })).jsonValue();

/** A browser that has seen nothing yet, on a link. */
async function visitor(browser, url) {
  const page = await browser.newPage();
  await page.clock.pauseAt(NOON);
  await catchShares(page);
  await page.goto(url);
  const game = new Game(page, url.split("?")[0]);
  await game.ready();
  return game;
}

/** Clears a deal without a miss, in so long. */
async function clear(game, query, ms) {
  const [first, ...rest] = pairsOf(query);
  await game.pick(first);
  await game.wait(ms);
  await game.pick(...rest);
}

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
  await expect(page.locator("#modal-title")).toHaveText("相手の勝ち");
  await expect(game.button("送る")).toBeHidden();
  await expect(race.getByRole("row")).toHaveText([
    "あなた相手",
    "タイム53.0秒50.9秒",
    "手数1220",
    "ペア1212",
  ]);
  await game.button("相手のプレイを見る").click();
  await expect(game.cards("up")).toHaveCount(1);
  await game.wait(1100);
  await expect(game.cards("down")).toHaveCount(22);
  await game.wait(50_000);
  await expect(game.cards("matched")).toHaveCount(24);
  await game.button("戻る").click();

  await game.press("振り返り");
  await expect(page.locator("dialog.review [data-race]")).toBeVisible();
  await game.button("結果を送り返す").click();
  const { url: link } = await shared(page);
  expect(link).toMatch(/\?mode=time-attack&deal=2026&lang=ja&race#race=\w+&to=\w+$/);
  expect(link.split("&to=")[1]).toBe(CODE);
  expect(link.length).toBeLessThan(400);
});

test("a reply is only theirs who played or claim it, and a second attempt is practice", async ({
  game,
  page,
  browser,
}) => {
  const deal = "mode=time-attack&cards=8&deal=3";
  await game.open(`${deal}&lang=en`);
  await clear(game, deal, 14_800);
  await game.press("Send");
  const invitation = await shared(page);
  const friend = await visitor(browser, invitation.url);
  await clear(friend, deal, 8700);
  await expect(friend.modal.locator("[data-race=won]")).toContainText("on time, by 6.1 s");
  await friend.press("Send yours back");
  const reply = await shared(friend.page);
  expect(reply.text).toMatch(/Me: 8\.7 s.*You: 14\.8 s/);
  await friend.page.goto(reply.url);
  await expect(
    friend.modal.filter({ hasText: "Race result" }).locator("[data-race=won]"),
  ).toBeVisible();
  await friend.page.close();

  const elsewhere = await visitor(browser, reply.url);
  await expect(elsewhere.modal).toContainText("14.8 s8.7 s");
  // Looking at other people's race makes neither game hers, in the invitation either.
  await elsewhere.page.goto("about:blank");
  await elsewhere.page.goto(invitation.url);
  await expect(elsewhere.page.locator(".status")).toContainText("Race your friend!");
  await elsewhere.page.goto(reply.url);
  await elsewhere.press("Let me race");
  await expect(elsewhere.modal).toBeHidden();
  await clear(elsewhere, deal, 5000);
  await expect(elsewhere.modal.locator("[data-race=won]")).toContainText("5.0 s8.7 s");
  await elsewhere.page.close();

  const ownOtherBrowser = await visitor(browser, reply.url);
  await ownOtherBrowser.press("I sent the invitation");
  await expect(ownOtherBrowser.modal.locator("[data-race=lost]")).toContainText("14.8 s8.7 s");
  await ownOtherBrowser.page.close();

  await page.goto(reply.url);
  await game.modal.getByLabel("Friend’s name").fill("Yū");
  await page.keyboard.press("Enter");
  await expect(game.modal).toContainText("Against Yū: 0 won, 1 lost");
  await game.press("Practise this deal");
  await expect(page.locator(".status")).toContainText("Practice");
  await clear(game, deal, 2000);
  await expect(game.modal.locator("[data-race=lost]")).toContainText("This game was practice");

  await game.open("lang=en");
  await game.fromMenu("Records");
  await expect(game.modal.locator(".races li")).toHaveText([/^Yū wins.*14\.8 s.*8\.7 s/]);
  await expect(game.modal.locator(".races")).toContainText("Against Yū: 0 won, 1 lost");
  await game.modal.locator(".races li button").click();
  await expect(game.modal.locator("[data-race]")).toBeVisible();
  expect(await violationsIn(page)).toEqual([]);
  await game.press("Delete this race");
  await game.modal.locator(".grave").click();
  await expect(page.locator("dialog.records .races")).toHaveCount(0);
});

test("a race on a daily deal that is done here opens on the first attempt", async ({
  game,
  browser,
}) => {
  const daily = "daily=2026-12-25";
  const friend = await visitor(browser, `${game.url}?${daily}&lang=en`);
  await clear(friend, daily, 30_000);
  await friend.press("Send");
  const { url } = await shared(friend.page);
  await friend.page.close();

  for (const ms of [40_000, 10_000]) {
    await game.open(daily);
    await clear(game, daily, ms);
    await expect(game.modal.locator(".remarks")).not.toHaveAttribute("aria-busy");
  }
  await game.page.goto(url);
  await expect(game.modal.locator("[data-race=lost]")).toContainText("40.0 s30.0 s");
  await expect(game.button("Send yours back")).toBeVisible();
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
      // A pair in no time at all would be there as the friend begins.
      await game.pick(one);
      await game.wait(100);
      await game.pick(other);
      await game.wait(1200);
    }
  }
  await expect(game.modal).toBeVisible();
  await game.open("lang=en");
  await game.fromMenu("Records");
  await game.modal.getByRole("button", { name: /^Send/ }).click();

  const friend = await browser.newPage();
  await friend.goto((await shared(page)).url);
  await expect(friend.locator(".status")).toContainText("Race your friend!");
  await expect(friend.locator("[data-card]")).toHaveCount(6);
  await friend.close();
});
