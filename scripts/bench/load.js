import { setTimeout as sleep } from "node:timers/promises";
import { pageSizes } from "../lib/builds.js";
import { inKb } from "../page/sizes.js";
import { serveBaseline } from "./baseline.js";
import { LOAD_RUNS } from "./lab.js";
import { FINGER_DOWN_MS } from "./play.js";
import { watchBoard, watchFirstTurn } from "./probes.js";
import { ratioRow, samples } from "./report.js";

/** @import { Lab, Row } from "./lab.js" */

/** When a quick person's finger lifts, from the paint of the board. */
const TAPS_MS = [250, 500];

/** When the board is painted, and when a quick person's second tap shows. @param {Lab} lab @param {string} url */
export const quickTurn = (lab, url) =>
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
    return page.evaluate(async () => {
      const [board, turn] = [await window.boardPainted, await window.facesPainted];
      const fetched = performance.getEntriesByType("resource");
      return {
        board,
        turn,
        requests: 1 + fetched.filter(({ startTime }) => startTime < turn).length,
      };
    });
  });

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function load(lab, url) {
  const baseline = await serveBaseline();
  const { baseBoard, baseTurn, board, turn, requests } = await samples(async () => {
    const base = await quickTurn(lab, baseline.url);
    return { baseBoard: base.board, baseTurn: base.turn, ...(await quickTurn(lab, url)) };
  }, LOAD_RUNS);
  baseline.close();

  const needed = Math.min(...requests);
  return [
    ratioRow("Board painted, against the baseline", board, baseBoard),
    ratioRow("A quick person's first turn, against the same taps", turn, baseTurn, 1.2),
    ["Requests needed to play", `${needed}`, "1", needed === 1],
    ...pageSizes().map(
      ([part, bytes]) => /** @type {Row} */ ([`The ${part}, gzipped`, inKb(bytes), "", true]),
    ),
  ];
}
