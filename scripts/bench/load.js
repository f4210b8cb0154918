import { setTimeout as sleep } from "node:timers/promises";
import { pageSizes } from "../lib/builds.js";
import { inKb } from "../page/sizes.js";
import { serveBaseline } from "./baseline.js";
import { LOAD_RUNS } from "./lab.js";
import { FINGER_DOWN_MS } from "./play.js";
import { playAtOnce, playTheComputer, watchBoard, watchTaps } from "./probes.js";
import { ratioRow, samples } from "./report.js";

/** @import { CDPSession } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/** When a quick person's finger lifts, from the paint of what it aims at. */
const TAPS_MS = [250, 500];

/**
 * @param {CDPSession} devtools
 * @param {{ paintedAt: number, points: { x: number, y: number }[] }} asked
 */
async function tapQuickly(devtools, { paintedAt, points }) {
  // A finger does not wait for the page to answer.
  const touches = [];
  for (const [which, point] of points.entries()) {
    await sleep(Math.max(0, paintedAt + TAPS_MS[which] - FINGER_DOWN_MS - Date.now()));
    touches.push(
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
    );
    await sleep(FINGER_DOWN_MS);
    touches.push(devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
  }
  await Promise.all(touches);
}

/** When the board is painted, and when a quick person's second card shows. @param {Lab} lab @param {string} url */
export const quickTurn = (lab, url, play = playAtOnce) =>
  lab.coldPage({ slow: true }, async (page, devtools) => {
    for (const probe of [watchBoard, watchTaps, play]) await page.addInitScript(probe);
    const hasTurned = new Promise((resolve) => {
      page.on("console", async (message) => {
        if (message.type() !== "debug") return;
        const asked = JSON.parse(message.text());
        await tapQuickly(devtools, asked);
        if (asked.points.length === TAPS_MS.length) resolve(null);
      });
    });
    await page.goto(url, { waitUntil: "commit" });
    await Promise.race([hasTurned, page.waitForEvent("pageerror", { timeout: 90_000 })]);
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
  const { baseBoard, baseTurn, board, turn, requests, dojo } = await samples(async () => {
    const base = await quickTurn(lab, baseline.url);
    const duel = await quickTurn(lab, url);
    const { turn: dojo } = await quickTurn(lab, url, playTheComputer);
    return { ...duel, dojo, baseBoard: base.board, baseTurn: base.turn };
  }, LOAD_RUNS);
  baseline.close();

  const needed = Math.min(...requests);
  return [
    ratioRow("Board painted, against the baseline", board, baseBoard),
    ratioRow("A quick person's first turn, against the same taps", turn, baseTurn, 1.2),
    ratioRow("The same, by the way to the computer", dojo, baseTurn, 2.5),
    ["Requests needed to play", `${needed}`, "1", needed === 1],
    ...pageSizes().map(
      ([part, bytes]) => /** @type {Row} */ ([`The ${part}, gzipped`, inKb(bytes), "", true]),
    ),
  ];
}
