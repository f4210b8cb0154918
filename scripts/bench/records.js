import { setTimeout as sleep } from "node:timers/promises";
import { medians, percentile } from "./lab.js";
import { dealt, playByTouch } from "./play.js";
import { hurry, watchPlay } from "./probes.js";

/** @import { Lab, Row } from "./lab.js" */

/** Runs in the page. @param {number} count */
function storeResults(count) {
  for (let n = 0; n < count; n++) {
    const id = `bench-${n}`;
    const setup = n % 2 ? "mode=time-attack" : "players=human,hard";
    const result = { id, at: n, setup, daily: null, outcome: n % 2 ? "cleared" : "won" };
    const figures = { setsBest: true, ms: 30_000 + (n % 999), turns: 20 + (n % 9), pairs: 12 };
    localStorage.setItem(`shinkei-suijaku:result:${id}`, JSON.stringify({ ...result, ...figures }));
  }
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function records(lab, url) {
  /** @param {number} count */
  const measure = (count) =>
    lab.coldPage({ slow: true }, async (page, devtools) => {
      await page.goto(`${url}manifest.webmanifest`);
      await page.evaluate(storeResults, count);
      await page.addInitScript(watchPlay);
      await page.addInitScript(hurry, 4);
      await page.goto(`${url}?players=human&cards=12&deal=1`);
      await dealt(page);
      await playByTouch(page, devtools);
      const picks = await page.evaluate(() => window.seen.picks);
      await page.keyboard.press("Escape");
      await page.locator("#menu").click();
      await sleep(500);
      await page.getByRole("button", { name: "記録" }).click();
      await sleep(1000);
      const open = await page.evaluate(() => window.seen.picks.at(-1) ?? Number.NaN);
      return { pick: percentile(picks, 0.5), open };
    });
  const { none, many, open } = await medians(async () => {
    const [empty, full] = [await measure(0), await measure(10_000)];
    return { none: empty.pick, many: full.pick, open: full.open };
  });
  return [
    [
      "A pick with 10,000 stored results, against none",
      `${(many / none).toFixed(2)} × (${many.toFixed(1)} ms, ${none.toFixed(1)} ms)`,
      "≤ 1.1 ×",
      many / none <= 1.1,
    ],
    ["Opening 10,000 results", `${open.toFixed(0)} ms`, "≤ 1 s", open <= 1000],
  ];
}
