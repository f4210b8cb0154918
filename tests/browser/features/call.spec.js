import { readFileSync } from "node:fs";
import { DIST } from "../../../scripts/lib/builds.js";
import { serve } from "../../../scripts/lib/server.js";
import {
  test as base,
  expect,
  Game,
  missOf,
  NOON,
  PHONE,
  pairsOf,
  violationsIn,
} from "../support.js";

class Phone extends Game {
  link = () => this.page.locator("[data-call-link]").inputValue();
  picture = () => this.page.locator("main [data-call-picture]").textContent();
  prompt = this.page.locator(".call-bar p > span");
  query = () => new URL(this.page.url()).search.slice(1);

  async start() {
    await this.page.locator("[data-call-start]").click();
    await expect(this.modal).toBeHidden();
  }

  async follow(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.ready();
  }

  async tap(...cards) {
    for (const card of cards) await this.card(card).click();
  }
}

/** Two phones, on a host with no relay. */
const test = base.extend({
  phones: async ({ browser }, use) => {
    const server = await serve(DIST, 0, { relay: false });
    const [phones, troubles] = [[], []];
    for (const _ of ["maker", "guest"]) {
      const page = await browser.newPage({ viewport: PHONE, serviceWorkers: "block" });
      page.on("pageerror", (error) => troubles.push(error.stack));
      page.on("websocket", (socket) => troubles.push(socket.url()));
      await page.clock.pauseAt(NOON);
      phones.push(new Phone(page, server.url));
    }
    await use(phones);
    for (const { page } of phones) await page.close();
    await server.close();
    expect(troubles).toEqual([]);
  },
});

test("two phones play two games from one link, through a slip and a reload", async ({ phones }) => {
  const [maker, guest] = phones;
  await maker.open("faces=letters&cards=8");
  await maker.tap(3);
  await maker.fromMenu("はなれて遊ぶ");
  const link = await maker.link();
  expect(await violationsIn(maker.page)).toEqual([]);
  await maker.page.keyboard.press("Escape");
  await expect(maker.card(3)).toHaveAttribute("data-state", "up");
  await maker.fromMenu("はなれて遊ぶ");
  await maker.reload();
  expect(await maker.link()).toBe(link);

  await guest.follow(`${link}。`);
  for (const phone of phones) await phone.start();
  await expect(maker.prompt).toContainText("あなたの番");
  await expect(guest.prompt).toContainText("相手の番");

  const [first, second] = missOf(maker.query());
  await maker.tap(first, second);
  await guest.tap(...pairsOf(guest.query()).slice(0, 2));
  await guest.press("1枚戻す");
  await guest.reload();
  await expect(guest.score(1)).toHaveText("0");
  await guest.tap(second);
  await guest.wait(10_000);
  await expect(guest.cards("up")).toHaveCount(2);
  expect(await guest.picture()).toBe(await maker.picture());
  expect(await violationsIn(guest.page)).toEqual([]);

  for (const phone of phones) {
    await phone.tap(first);
    await phone.pick(...pairsOf(phone.query()));
  }
  await expect(maker.status).toHaveText("相手の勝ち！");
  await expect(guest.status).toHaveText("あなたの勝ち！");
  const finished = maker.query();
  await expect(guest.modal).toBeVisible();
  await guest.page.keyboard.press("Escape");
  for (const phone of phones) await phone.press("もう一回");
  await expect(guest.prompt).toContainText("あなたの番");
  await expect(maker.prompt).toContainText("相手の番");
  expect(guest.query()).toBe(maker.query());
  expect(guest.query()).not.toBe(finished);

  for (const phone of phones) {
    await phone.tap(first);
    await phone.follow(link);
    await phone.start();
    await expect(phone.cards("up")).toHaveCount(1);
  }
  expect(guest.query()).toBe(maker.query());
  await expect(maker.prompt).toContainText("相手の番");
});

test("one who is lost catches up from the other's link, with a deck", async ({ phones }) => {
  const [maker, guest] = phones;
  const deck = readFileSync("tests/fixtures/deck-link-v2.txt", "utf8").trim();
  await maker.follow(`${maker.url}#deck=${deck}&call`);
  const link = await maker.link();
  await maker.start();
  await guest.follow(link);
  await guest.start();
  await guest.tap(3);
  await maker.clear([
    ["犬[いぬ]", "dog"],
    ["猫", "cat"],
    ["🍎", "🍎"],
  ]);
  await maker.wait(5000);
  await maker.press("もう一回");
  await expect(maker.prompt).toContainText("相手の番");
  await maker.tap(0);
  await maker.press("絵がちがう");
  const toCatchUp = await maker.link();

  await guest.follow(toCatchUp.replace("&call", "0&call"));
  await expect(guest.notice).toContainText("切れています");
  await guest.follow(toCatchUp);
  await guest.press("このまま続ける");
  await expect(guest.card(3)).toHaveAttribute("data-state", "up");
  await guest.follow(toCatchUp);
  await guest.start();
  await guest.reload();
  await expect(guest.cards("up")).toHaveCount(1);
  await expect(guest.card(0)).toHaveAttribute(
    "data-face",
    await maker.card(0).getAttribute("data-face"),
  );
  await expect(guest.prompt).toContainText("あなたの番");
  expect(await guest.picture()).toBe(await maker.picture());
});
