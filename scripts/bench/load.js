import { setTimeout as sleep } from "node:timers/promises";
import { pageSizes } from "../lib/builds.js";
import { inKb } from "../page/sizes.js";
import { serveBaseline } from "./baseline.js";
import { LOAD_RUNS, medians, ratioRow, visit } from "./lab.js";
import { FINGER_DOWN_MS } from "./play.js";
import { pickAtOnce, watchBoard, watchFirstTurn } from "./probes.js";

/** @import { Lab, Row } from "./lab.js" */

/** When a quick person's finger lifts, from the paint of the board. */
const TAPS_MS = [250, 500];

/** When the board is painted, and when a quick person's second tap shows. @param {Lab} lab @param {string} url */
const quickTurn = (lab, url) =>
  lab.coldPage({ slow: true }, async (page, devtools) => {
    await page.addInitScript(watchBoard);
    await page.addInitScript(watchFirstTurn);
    const told = page.waitForEvent("console", (message) => message.type() === "debug");
    await page.goto(url, { waitUntil: "commit" });
    const { paintedAt, points } = JSON.parse((await told).text());
    // A finger does not wait for the page to answer.
    const taps = [];
    /** @param {"touchStart" | "touchEnd"} type @param {{ x: number, y: number }[]} touchPoints */
    const touch = (type, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [which, ms] of TAPS_MS.entries()) {
      await sleep(Math.max(0, paintedAt + ms - FINGER_DOWN_MS - Date.now()));
      taps.push(touch("touchStart", [points[which]]));
      await sleep(FINGER_DOWN_MS);
      taps.push(touch("touchEnd", []));
    }
    await Promise.all(taps);
    await sleep(600);
    return page.evaluate(async () => [await window.boardPainted, await window.facesPainted]);
  });

/** The same turn with no wait at all. @param {Lab} lab @param {string} url */
const instantTurn = (lab, url) =>
  lab.coldPage({ slow: true }, async (page) => {
    await page.addInitScript(watchBoard);
    await page.addInitScript(pickAtOnce);
    await visit(page, url, 1400);
    return page.evaluate(async () => {
      const instant = await window.facesPainted;
      const fetched = performance.getEntriesByType("resource");
      const requests = 1 + fetched.filter(({ startTime }) => startTime < instant).length;
      return { instant, requests };
    });
  });

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function load(lab, url) {
  const baseline = await serveBaseline();
  const { baseBoard, baseTurn, board, turn, instant, requests } = await medians(async () => {
    const [baseBoard, baseTurn] = await quickTurn(lab, baseline.url);
    const [board, turn] = await quickTurn(lab, url);
    return { baseBoard, baseTurn, board, turn, ...(await instantTurn(lab, url)) };
  }, LOAD_RUNS);
  baseline.close();

  return [
    ratioRow("Board painted, against the baseline", board, baseBoard, 1.2),
    ratioRow("A quick person's first turn, against the same taps", turn, baseTurn, 1.2),
    ratioRow("The first turn at machine speed", instant, baseBoard),
    ["Requests needed to play", `${requests}`, "1", requests === 1],
    ...pageSizes().map(
      ([part, bytes]) => /** @type {Row} */ ([`The ${part}, gzipped`, inKb(bytes), "", true]),
    ),
  ];
}
