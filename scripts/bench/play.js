import { setTimeout as sleep } from "node:timers/promises";
import { serveBaseline } from "./baseline.js";
import { shown } from "./lab.js";
import { hurry, watchPlay } from "./probes.js";
import { percentile, ratioRow, samples } from "./report.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/** A quick player's time from one pick to the next touch. */
const THINKING_MS = 300;
export const FINGER_DOWN_MS = 60;

/**
 * Playwright's own tap lifts the finger as it lands, which counts the landing as part of the pick.
 * @param {CDPSession} devtools
 * @param {{ x: number, y: number }} point
 */
export async function tap(devtools, point) {
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await sleep(FINGER_DOWN_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Taps the middle of an element, and gives the time from the finger lifting until the page shows the outcome.
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} selector
 * @param {string} outcome A selector too.
 */
export async function timeTap(page, devtools, selector, outcome) {
  const point = await page.evaluate(
    ([selector, outcome]) => {
      const target = /** @type {Element} */ (document.querySelector(selector));
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      window.outcomePainted = window.paintedWith(outcome);
      return { x: x + width / 2, y: y + height / 2 };
    },
    [selector, outcome],
  );
  await tap(devtools, point);
  return page.evaluate(async () => (await window.outcomePainted) - window.seen.liftedAt);
}

/** Runs in the page. It waits on changes rather than polling, which would load the page itself. */
function nextCard() {
  window.nextPick ??= window.createPlayer();
  return new Promise((resolve) => {
    const look = () => {
      const card = window.nextPick();
      const over = document.querySelector(".status.over");
      if (!over && (!card || document.querySelector('[data-seat="2"][aria-current]'))) return;
      observer.disconnect();
      resolve(over ? null : card?.dataset.card);
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true });
    look();
  });
}

/**
 * Plays the first seat to the end with real taps, starting at once.
 * @param {Page} page
 * @param {CDPSession} devtools
 */
export async function playByTouch(page, devtools) {
  const centres = await page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll("[data-card]")].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return [card.getAttribute("data-card"), { x: x + width / 2, y: y + height / 2 }];
      }),
    ),
  );
  let card = await page.evaluate(nextCard);
  while (card) {
    await tap(devtools, centres[card]);
    await sleep(THINKING_MS / 2);
    card = await page.evaluate(nextCard);
    // No one taps in the very frame that hands them the turn.
    await sleep(THINKING_MS / 2);
  }
}

/**
 * The script-less page, where a tap only moves the focus.
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} url
 */
async function tapBaseline(page, devtools, url) {
  await page.addInitScript(watchPlay);
  await page.goto(url);
  for (let card = 0; card < 48; card++) {
    await tap(devtools, { x: 30 + (card % 6) * 50, y: 90 + Math.floor(card / 6) * 54 });
    await sleep(THINKING_MS);
  }
  return page.evaluate(() => window.seen);
}

/**
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} url
 */
async function playTheMaster(page, devtools, url) {
  await page.addInitScript(watchPlay);
  await page.addInitScript(hurry, 4);
  await page.goto(`${url}?players=human,master&deal=1`);
  await shown(page, ".arranged");
  await playByTouch(page, devtools);
  await sleep(500);
  return page.evaluate(() => window.seen);
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function play(lab, url) {
  const server = await serveBaseline();
  const { taps, picks, shifts } = await samples(async () => {
    const base = await lab.coldPage({ slow: true }, (...tab) => tapBaseline(...tab, server.url));
    const game = await lab.coldPage({ slow: true }, (...tab) => playTheMaster(...tab, url));
    return {
      taps: percentile(base.picks, 0.95),
      picks: percentile(game.picks, 0.95),
      shifts: game.shift,
    };
  }, 7);
  server.close();
  const shift = Math.max(...shifts);
  return [
    ratioRow("Pick to paint against the Master, 95th percentile", picks, taps, 2),
    ["Layout shift from load to result", `${shift}`, "0", shift === 0],
  ];
}
