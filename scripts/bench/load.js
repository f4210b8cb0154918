import { setTimeout as sleep } from "node:timers/promises";
import { MOST_PAGE_BYTES, pageBytes } from "../lib/builds.js";
import { serveBaseline } from "./baseline.js";
import { medians } from "./lab.js";
import { watchLoad } from "./probes.js";

/** @import { Lab, Row } from "./lab.js" */

/** Load times scatter more than the other figures, and are quick to take. */
const LOAD_RUNS = 15;

/**
 * Leaves the page alone while it loads, since asking it anything costs it time.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 */
async function visit(page, url) {
  await page.addInitScript(watchLoad);
  await page.goto(url, { waitUntil: "commit" });
  await sleep(1200);
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function load(lab, url) {
  const server = await serveBaseline();
  const { baseline, board, face, requests } = await medians(
    async () => ({
      baseline: await lab.coldPage({ slow: true }, async (page) => {
        await visit(page, server.url);
        return page.evaluate(() => window.boardPainted);
      }),
      ...(await lab.coldPage({ slow: true }, async (page) => {
        await visit(page, url);
        return page.evaluate(async () => {
          const [board, face] = [await window.boardPainted, await window.facePainted];
          const fetched = performance.getEntriesByType("resource");
          const requests = 1 + fetched.filter(({ startTime }) => startTime < face).length;
          return { board, face, requests };
        });
      })),
    }),
    LOAD_RUNS,
  );
  server.close();

  /** @param {string} what @param {number} ms @param {number} most @returns {Row} */
  const against = (what, ms, most) => [
    what,
    `${(ms / baseline).toFixed(2)} × (${ms.toFixed(0)} ms, baseline ${baseline.toFixed(0)} ms)`,
    `≤ ${most} ×`,
    ms / baseline <= most,
  ];
  const bytes = pageBytes();
  return [
    against("Board painted", board, 1.2),
    against("First picked card shows its face", face, 1.8),
    [
      "Needed to play",
      `${requests} request, ${(bytes / 1000).toFixed(1)} kB gzipped`,
      `1, ≤ ${MOST_PAGE_BYTES / 1000} kB`,
      requests === 1 && bytes <= MOST_PAGE_BYTES,
    ],
  ];
}
