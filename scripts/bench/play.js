import { setTimeout as sleep } from "node:timers/promises";
import { medians, percentile } from "./lab.js";
import { hurry, watchPlay } from "./probes.js";

/** @import { Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/**
 * Plays the first seat to the end with a real mouse.
 * @param {Page} page
 */
export async function playByMouse(page) {
  await page.evaluate(() => {
    window.nextPick = window.createPlayer();
  });
  for (;;) {
    const next = await page.waitForFunction(
      () => {
        if (document.querySelector(".status.over")) return "over";
        const box = window.nextPick()?.getBoundingClientRect();
        const waits = document.querySelector('[data-seat="2"][aria-current]');
        return box && !waits && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      null,
      { polling: "raf" },
    );
    const spot = await next.jsonValue();
    if (typeof spot !== "object") return;
    await page.mouse.click(spot.x, spot.y);
  }
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function play(lab, url) {
  const { pick, shift, longTasks } = await medians(() =>
    lab.coldPage({ slow: true }, async (page) => {
      await page.addInitScript(watchPlay);
      await page.addInitScript(hurry, 8);
      await page.goto(`${url}?players=human,master&deal=1`);
      await page.locator(".arranged").waitFor();
      const dealtAt = await page.evaluate(() => Number(document.timeline.currentTime));
      await playByMouse(page);
      await sleep(500);
      const seen = await page.evaluate(() => window.seen);
      return {
        pick: percentile(seen.picks, 0.95),
        shift: seen.shift,
        longTasks: seen.longTasks.filter(({ startTime }) => startTime > dealtAt).length,
      };
    }),
  );
  return [
    [
      "Pick to paint against the Master, 95th percentile",
      `${pick.toFixed(0)} ms`,
      "≤ 50 ms",
      pick <= 50,
    ],
    ["Tasks over 50 ms in that game, the solve included", `${longTasks}`, "0", longTasks === 0],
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
