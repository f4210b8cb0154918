import { setTimeout as sleep } from "node:timers/promises";
import { serveBaseline } from "./baseline.js";
import { medians, percentile } from "./lab.js";
import { hurry, watchPlay } from "./probes.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/** A quick player's time from one pick to the next touch. */
const THINKING_MS = 300;
const FINGER_DOWN_MS = 60;

/**
 * Playwright's own tap lifts the finger as it lands, which counts the landing as part of the pick.
 * @param {CDPSession} devtools
 * @param {{ x: number, y: number }} point
 */
async function tap(devtools, point) {
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await sleep(FINGER_DOWN_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Not with a locator, whose own script is a long task in a slow page. @param {Page} page */
export async function dealt(page) {
  while (!(await page.evaluate(() => document.querySelector(".arranged") !== null)))
    await sleep(20);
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

/** The same percentile on the script-less page, where a tap only moves the focus. @param {Lab} lab */
async function baselineTaps(lab) {
  const server = await serveBaseline();
  const { pick } = await medians(() =>
    lab.coldPage({ slow: true }, async (page, devtools) => {
      await page.addInitScript(watchPlay);
      await page.goto(server.url);
      for (let card = 0; card < 30; card++) {
        await tap(devtools, { x: 30 + (card % 6) * 54, y: 90 + Math.floor(card / 6) * 54 });
        await sleep(THINKING_MS);
      }
      return { pick: percentile(await page.evaluate(() => window.seen.picks), 0.95) };
    }),
  );
  server.close();
  return pick;
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function play(lab, url) {
  const floor = await baselineTaps(lab);
  const { typical, pick, shift } = await medians(() =>
    lab.coldPage({ slow: true }, async (page, devtools) => {
      await page.addInitScript(watchPlay);
      await page.addInitScript(hurry, 4);
      await page.goto(`${url}?players=human,master&deal=1`);
      await dealt(page);
      await playByTouch(page, devtools);
      await sleep(500);
      const seen = await page.evaluate(() => window.seen);
      return {
        typical: percentile(seen.picks, 0.5),
        pick: percentile(seen.picks, 0.95),
        shift: seen.shift,
      };
    }),
  );
  return [
    [
      "Pick to paint against the Master, 95th percentile",
      `${pick.toFixed(0)} ms (median ${typical.toFixed(0)}; baseline ${floor.toFixed(0)} ms)`,
      "≤ 50 ms",
      pick <= 50,
    ],
    ["Layout shift from load to result", `${shift}`, "0", shift === 0],
  ];
}

/**
 * Counts from Chromium's own trace, over two seconds with one card up.
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function idle(lab, url) {
  const { timers, frames } = await medians(() =>
    lab.coldPage({ slow: true }, async (page) => {
      await page.goto(url);
      await page.locator('.arranged [data-card="0"]').click();
      await sleep(1000);
      const browser = page.context().browser();
      await browser?.startTracing(page, {
        categories: ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"],
      });
      await sleep(2000);
      /** @type {{ name: string }[]} */
      const events = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
      const count = (/** @type {RegExp} */ names) =>
        events.filter(({ name }) => names.test(name)).length;
      return { timers: count(/^TimerFire$/), frames: count(/^(FireAnimationFrame|DrawFrame)$/) };
    }),
  );
  return [
    [
      "While a duel waits for a person",
      `${timers} timers, ${frames} frames`,
      "none",
      timers + frames === 0,
    ],
  ];
}
