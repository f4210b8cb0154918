import { setTimeout as sleep } from "node:timers/promises";

/** @import { Lab, Row } from "./lab.js" */

/**
 * Counts from Chromium's own trace, over two seconds with one card up.
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function idle(lab, url) {
  const { timers, frames } = await lab.coldPage({ slow: true }, async (page) => {
    await page.goto(url);
    await page.locator('.arranged [data-card="0"]').click();
    // The household tidies up once, five seconds after the page opens.
    await sleep(7000);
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
  });
  return [
    [
      "While a duel waits for a person",
      `${timers} timers, ${frames} frames`,
      "none",
      timers + frames === 0,
    ],
  ];
}
