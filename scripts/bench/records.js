import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { recordsFile } from "../../web/features/records/file.js";
import { ROOT } from "../lib/run.js";
import { shown } from "./lab.js";
import { playByTouch, timeTap } from "./play.js";
import { pickAtOnce, watchBoard, watchPlay } from "./probes.js";
import { percentile, ratioRow, samples, timeRow } from "./report.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */

/** The game that is timed. Half of the stored results are of this setup, to be compared with. */
const SETUP = "players=human&cards=6";
const VISITS = 7;
const RECORDS_READY = "dialog.records:not(:has([aria-busy]))";

/** @param {number} count */
async function writeResults(count) {
  /** @type {import("../../web/features/records/types.js").Result[]} */
  const results = Array.from({ length: count }, (_, n) => ({
    id: `bench-${n}`,
    at: Date.UTC(2026, 0) + n * 60_000,
    setup: n % 2 ? SETUP : "players=human,hard",
    daily: null,
    outcome: n % 2 ? "cleared" : "won",
    setsBest: true,
    ms: 30_000 + (n % 999),
    turns: 20 + (n % 9),
    pairs: 3,
  }));
  const path = join(ROOT, "build/bench", `records-${count}.json`);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, await recordsFile(results).text());
  return path;
}

/**
 * Gives the time from the tap in the menu until the records show.
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} url
 */
async function openRecords(page, devtools, url) {
  await page.goto(`${url}?${SETUP}`);
  await shown(page, ".arranged");
  await timeTap(page, devtools, "#menu", "dialog.menu");
  await page.evaluate(() => {
    for (const button of document.querySelectorAll("button")) {
      if (button.textContent === "記録") button.id = "records";
    }
    document.querySelector("dialog details")?.toggleAttribute("open", true);
  });
  await sleep(700);
  return timeTap(page, devtools, "#records", RECORDS_READY);
}

/**
 * Gives the time from choosing the file until the records show what it held.
 * @param {Page} page
 * @param {string} path
 */
async function importFile(page, path) {
  const start = await page.evaluate(() => performance.now());
  await page.setInputFiles("dialog input[type=file]", path);
  return (await shown(page, `${RECORDS_READY}:not(:has(progress)) [data-standing]`)) - start;
}

/**
 * Opens the page, and then plays a game until its result says how it compares with the best.
 * @param {Page} page
 * @param {CDPSession} devtools
 * @param {string} url
 */
async function visit(page, devtools, url) {
  await page.bringToFront();
  await page.goto(url, { waitUntil: "commit" });
  await sleep(1200);
  const load = await page.evaluate(() => window.facesPainted);
  await page.goto(`${url}?${SETUP}`);
  await shown(page, ".arranged");
  await page.evaluate(() => {
    window.outcomePainted = window.paintedWith("dialog.result .remarks p");
  });
  await playByTouch(page, devtools);
  const finish = await page.evaluate(
    async () => (await window.outcomePainted) - window.seen.liftedAt,
  );
  const pick = percentile(await page.evaluate(() => window.seen.picks), 0.5);
  // Its confetti would take time from the other browser's visit.
  await page.goto("about:blank");
  return { load, finish, pick };
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function records(lab, url) {
  const [some, most] = [await writeResults(10_000), await writeResults(50_000)];

  /**
   * A browser that has imported a file, if one is given.
   * @template T
   * @param {string | null} file
   * @param {(page: Page, devtools: CDPSession, importMs: number) => Promise<T>} use
   */
  const browserWith = (file, use) =>
    lab.coldPage({ slow: true }, async (page, devtools) => {
      await page.addInitScript(watchPlay);
      await openRecords(page, devtools, url);
      return use(page, devtools, file ? await importFile(page, file) : 0);
    });

  const { importing } = await samples(() =>
    browserWith(most, async (_, __, ms) => ({ importing: ms })),
  );
  const { opening } = await browserWith(some, (page, devtools) =>
    samples(async () => ({ opening: await openRecords(page, devtools, url) })),
  );
  const { load, pick, finish, emptyLoad, emptyPick, emptyFinish } = await browserWith(
    most,
    (page, devtools) =>
      browserWith(null, async (emptyPage, emptyDevtools) => {
        for (const tab of [page, emptyPage])
          await tab.addInitScript(`(${watchBoard})(); (${pickAtOnce})()`);
        return samples(async () => {
          const empty = await visit(emptyPage, emptyDevtools, url);
          const full = await visit(page, devtools, url);
          return {
            ...full,
            emptyLoad: empty.load,
            emptyPick: empty.pick,
            emptyFinish: empty.finish,
          };
        }, VISITS);
      }),
  );
  return [
    timeRow("Importing 50,000 results", importing, 10_000),
    ratioRow("Opening the page with them, against none", load, emptyLoad),
    ratioRow("A pick with them, against none", pick, emptyPick),
    ratioRow("Finishing a game with them, against none", finish, emptyFinish),
    timeRow("Opening the records with 10,000 results", opening, 1000),
  ];
}
