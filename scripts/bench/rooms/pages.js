// What the people in a room wait for, between two real pages.
import { setTimeout as sleep } from "node:timers/promises";
import { Engine } from "../../lib/engine.js";
import { shown, slowCpu } from "../lab.js";
import { timeTap } from "../play.js";
import { watchPlay } from "../probes.js";
import { percentile } from "../report.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab } from "../lab.js" */
/** @typedef {[Page, CDPSession]} Tab */

const BETWEEN_PICKS_MS = 300;
const OUTAGE_MS = 3000;

/** @param {number} card */
const turned = (card) => `[data-card="${card}"]:not([data-state="down"])`;

/** A game's cards in an order that never misses, so that one device makes every pick. @param {string} save */
function cardsInPairs(save) {
  const engine = new Engine();
  engine.load(save);
  /** @type {number[]} */
  const numbers = engine
    .view()
    .cards.map((/** @type {unknown} */ _, /** @type {number} */ card) => {
      engine.load(save);
      engine.flip(card);
      return engine.view().cards[card].number ?? 0;
    });
  return [...numbers.keys()].sort((one, other) => numbers[one] - numbers[other]);
}

/**
 * @template T
 * @param {Lab} lab
 * @param {string} url
 * @param {(maker: Tab, guest: Tab, cards: number[]) => Promise<T>} use
 * @param {(guest: Page) => Promise<unknown>} [prepare]
 */
const inRoom = (lab, url, use, prepare) =>
  lab.coldPage({ slow: false }, (maker, makersTools) =>
    lab.coldPage({ slow: false }, async (guest, guestsTools) => {
      await prepare?.(guest);
      await maker.addInitScript(watchPlay);
      await maker.goto(`${url}#room`);
      await guest.goto(await maker.locator("[data-room-link]").inputValue());
      await guest.locator("[data-room-join]").click();
      await maker.locator(".roster li").nth(1).waitFor();
      await maker.locator("[data-room-start]").click();
      for (const page of [maker, guest]) await shown(page, ".portrait[data-character] svg");
      await sleep(1000);
      const stored = await maker.evaluate(() => Object.entries(localStorage));
      const kept = JSON.parse(stored.find(([key]) => key.includes(":visit:"))?.[1]);
      return use(
        [maker, makersTools],
        [guest, guestsTools],
        cardsInPairs(kept.value.room.games[0].save),
      );
    }),
  );

/**
 * @param {number[]} cards
 * @param {(card: number) => Promise<number>} time
 */
async function percentileOfPicks(cards, time) {
  const times = [];
  for (const card of cards.slice(0, -1)) {
    times.push(await time(card));
    await sleep(BETWEEN_PICKS_MS);
  }
  return percentile(times, 0.95);
}

/** @type {(tab: Tab, card: number) => Promise<number>} */
const timePick = (tab, card) => timeTap(...tab, `[data-card="${card}"]`, turned(card));

/** @type {(tab: Tab, cards: number[]) => Promise<number>} */
const timeSlowPicks = (tab, cards) =>
  slowCpu(tab[1]).then(() => percentileOfPicks(cards, (card) => timePick(tab, card)));

/** @type {(lab: Lab, url: string) => Promise<number>} */
export const localPick = (lab, url) =>
  lab.coldPage({ slow: false }, async (page, devtools) => {
    const query = "deal=1&numbers=yes";
    const engine = new Engine();
    engine.start(query, 1);
    await page.addInitScript(watchPlay);
    await page.goto(`${url}?${query}`);
    await sleep(1000);
    return timeSlowPicks([page, devtools], cardsInPairs(engine.save()));
  });

/** @type {(lab: Lab, url: string) => Promise<number>} */
export const ownPick = (lab, url) =>
  inRoom(lab, url, (maker, _, cards) => timeSlowPicks(maker, cards));

/** From the finger lifting on a quick device to the paint on a slow one. @type {(lab: Lab, url: string) => Promise<number>} */
export const farPick = (lab, url) =>
  inRoom(lab, url, async (maker, [guest, guestsTools], cards) => {
    await slowCpu(guestsTools);
    return percentileOfPicks(cards, async (card) => {
      await guest.evaluate((selector) => {
        window.outcomePainted = window.paintedWith(selector);
      }, turned(card));
      await timePick(maker, card);
      const painted = await guest.evaluate(
        async () => performance.timeOrigin + (await window.outcomePainted),
      );
      return (
        painted - (await maker[0].evaluate(() => performance.timeOrigin + window.seen.liftedAt))
      );
    });
  });

/**
 * Several waits from a network's return until the pick made meanwhile shows. The
 * browser is not told that the network is back, which is the slower case.
 * @type {(lab: Lab, url: string) => Promise<number[]>}
 */
export function recovery(lab, url) {
  let isDown = false;
  let cut = () => {};
  /** @param {Page} guest */
  const intercept = (guest) =>
    guest.routeWebSocket(/relay/, (socket) => {
      cut = () => void socket.close();
      if (isDown) cut();
      else socket.connectToServer();
    });
  /** @type {(maker: Tab, guest: Tab, cards: number[]) => Promise<number[]>} */
  async function measure(maker, [guest], cards) {
    const waits = [];
    for (const card of cards.slice(0, 5)) {
      isDown = true;
      cut();
      await timePick(maker, card);
      await sleep(OUTAGE_MS);
      isDown = false;
      const start = performance.now();
      await shown(guest, turned(card));
      waits.push(performance.now() - start);
    }
    return waits;
  }
  return inRoom(lab, url, measure, intercept);
}
