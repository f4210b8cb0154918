// What ten times a usual household costs: 5,000 results and 20 decks, 10 of them of photos.
import { setTimeout as sleep } from "node:timers/promises";
import { COMMONEST, writeBackup } from "./household/backup-file.js";
import { shown, slowCpu, visit } from "./lab.js";
import { playByTouch, timeTap } from "./play.js";
import { pickAtOnce, watchBoard, watchPlay, watchProgress } from "./probes.js";
import { median, ratioRow, samples, timeRow } from "./report.js";

/** @import { CDPSession, Page } from "@playwright/test" */
/** @import { Lab, Row } from "./lab.js" */
/** @typedef {[Page, CDPSession]} Tab */

const VISITS = 11;
const BACKUP_READY = "[data-backup]:enabled";

/**
 * From the start of some work until the screen says how it ended.
 * @param {Page} page
 * @param {() => Promise<unknown>} start
 */
async function timeWork(page, start) {
  await page.evaluate(watchProgress);
  await start();
  return page.evaluate(() => window.workDone);
}

/** @param {Page} page @param {string} url @param {string} file */
async function restore(page, url, file) {
  await page.goto(`${url}#backup`);
  await shown(page, BACKUP_READY);
  const work = await timeWork(page, () => page.setInputFiles("[data-restore]", file));
  if (!/\d/.test(work.said)) throw new Error(`Nothing was restored: ${work.said}`);
  return work;
}

/** @param {Lab} lab @param {string} url @param {string} file */
const restoreAndBackUp = (lab, url, file) =>
  lab.coldPage({ slow: true }, async (page) => {
    const restoring = await restore(page, url, file);
    await page.reload();
    await shown(page, BACKUP_READY);
    const download = page.waitForEvent("download", { timeout: 120_000 });
    const backingUp = await timeWork(page, () => page.click("[data-backup]"));
    await download;
    return { restoring, backingUp };
  });

/**
 * Opens the duel and turns two cards at once. Then plays a game until its result is whole.
 * @param {Tab} tab
 * @param {string} url
 */
async function openAndFinish([page, devtools], url) {
  await page.bringToFront();
  await visit(page, url, 1500);
  const opening = await page.evaluate(() => window.facesPainted);
  await page.goto(`${url}?${COMMONEST}`);
  await shown(page, ".arranged");
  await page.evaluate(() => {
    window.outcomePainted = window.paintedWith("dialog.result .remarks:not([aria-busy])");
  });
  await playByTouch(page, devtools);
  const finishing = await page.evaluate(
    async () => (await window.outcomePainted) - window.seen.liftedAt,
  );
  // Its confetti would take time from the other browser's visit.
  await page.goto("about:blank");
  return { opening, finishing };
}

/** From the tap in the menu. @param {Tab} tab @param {string} url */
async function openRecords([page, devtools], url) {
  await page.goto(`${url}?${COMMONEST}`);
  await shown(page, ".arranged");
  await timeTap(page, devtools, "#menu", "dialog.menu");
  await sleep(700);
  return timeTap(page, devtools, ".menu-own button", "dialog.records [data-standing]");
}

/** @param {Tab} full @param {Tab} empty @param {string} url @returns {Promise<Row[]>} */
async function dailyUse(full, empty, url) {
  for (const [page, devtools] of [full, empty]) {
    for (const probe of [watchPlay, watchBoard, pickAtOnce]) await page.addInitScript(probe);
    // The first visit fills the cache.
    await openAndFinish([page, devtools], url);
    await slowCpu(devtools);
  }
  const { opening, finishing, baseOpening, baseFinishing } = await samples(async () => {
    const base = await openAndFinish(empty, url);
    const figures = await openAndFinish(full, url);
    return { ...figures, baseOpening: base.opening, baseFinishing: base.finishing };
  }, VISITS);
  const { records } = await samples(async () => ({ records: await openRecords(full, url) }));
  return [
    ratioRow("Opening the page with ten households, against none", opening, baseOpening, 1.25),
    ratioRow("Finishing a game with them, against none", finishing, baseFinishing, 1.25),
    timeRow("Opening their records", records),
  ];
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function household(lab, url) {
  const [usual, large] = [await writeBackup(1), await writeBackup(10)];
  const inUse = await lab.coldPage({ slow: false }, async (...full) => {
    await restore(full[0], url, large);
    return lab.coldPage({ slow: false }, (...empty) => dailyUse(full, empty, url));
  });
  const { restoring, backingUp, baseRestoring, baseBackingUp, steps } = await samples(async () => {
    const base = await restoreAndBackUp(lab, url, usual);
    const { restoring, backingUp } = await restoreAndBackUp(lab, url, large);
    return {
      restoring: restoring.ms,
      backingUp: backingUp.ms,
      baseRestoring: base.restoring.ms,
      baseBackingUp: base.backingUp.ms,
      steps: Math.min(restoring.steps, backingUp.steps),
    };
  }, 3);
  return [
    ...inUse,
    ratioRow("Backing them up, against one household", backingUp, baseBackingUp, 10),
    ratioRow("Restoring them, against one household", restoring, baseRestoring, 10),
    [
      "Steps of progress painted, in the one with fewer",
      `${median(steps)}`,
      "≥ 2",
      median(steps) >= 2,
    ],
  ];
}
