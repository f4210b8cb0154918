import { setTimeout as sleep } from "node:timers/promises";
import { pageSizes } from "../lib/builds.js";
import { serveBaseline } from "./baseline.js";
import { medians, ratioRow } from "./lab.js";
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
  await sleep(1400);
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function load(lab, url) {
  const server = await serveBaseline();
  const { baseline, board, faces, requests } = await medians(
    async () => ({
      baseline: await lab.coldPage({ slow: true }, async (page) => {
        await visit(page, server.url);
        return page.evaluate(() => window.boardPainted);
      }),
      ...(await lab.coldPage({ slow: true }, async (page) => {
        await visit(page, url);
        return page.evaluate(async () => {
          const [board, faces] = [await window.boardPainted, await window.facesPainted];
          const fetched = performance.getEntriesByType("resource");
          const requests = 1 + fetched.filter(({ startTime }) => startTime < faces).length;
          return { board, faces, requests };
        });
      })),
    }),
    LOAD_RUNS,
  );
  server.close();

  const sizes = pageSizes().map(({ part, bytes, most }) => {
    const kB = `${(bytes / 1000).toFixed(1)} kB`;
    return /** @type {Row} */ ([`The ${part}, gzipped`, kB, `≤ ${most / 1000} kB`, bytes <= most]);
  });
  return [
    ratioRow("Board painted, against the baseline", board, baseline, 1.2),
    ratioRow("Two picked cards both show", faces, baseline, 1.9),
    ["Requests needed to play", `${requests}`, "1", requests === 1],
    ...sizes,
  ];
}
