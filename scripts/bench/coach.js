import { setTimeout as sleep } from "node:timers/promises";
import { medians, shown, slowCpu } from "./lab.js";
import { timeTap } from "./play.js";
import { watchLongTasks, watchPlay } from "./probes.js";

/** @import { Lab, Row } from "./lab.js" */

/** The largest games, with no Master to have solved anything beforehand. */
const GAMES = { "a duel": "players=human,human", "a game alone": "players=human" };

/** Runs in the page, at the manual pace. One pick in four is careless, to give the coach work. */
function playToEnd() {
  const nextPick = window.createPlayer();
  for (let step = 1; !document.querySelector(".status.over"); step++) {
    const down = document.querySelectorAll('[data-card][data-state="down"]');
    const card = nextPick();
    const choice = card && step % 4 === 0 ? down[step % down.length] : card;
    /** @type {HTMLElement} */ (choice ?? document.querySelector("#stage")).click();
  }
}

/**
 * Every task counts, from the tap that asks for the review until a second after it shows.
 * @param {Lab} lab
 * @param {string} url
 */
function review(lab, url) {
  return lab.coldPage({ slow: false }, async (page, devtools) => {
    await page.addInitScript(watchPlay);
    await page.goto(url);
    await shown(page, ".arranged");
    await page.evaluate(playToEnd);
    await sleep(1000);
    await page.keyboard.press("Escape");
    await slowCpu(devtools);
    await sleep(2000);
    await page.evaluate(watchLongTasks);
    const wait = await timeTap(page, devtools, "#offer", "#review-verdict");
    await sleep(1000);
    const tasks = await page.evaluate(() => window.longTasks);
    return { wait, tasks: tasks.length, longest: Math.max(0, ...tasks) };
  });
}

/**
 * @param {Lab} lab
 * @param {string} url
 */
export async function coach(lab, url) {
  /** @type {Row[]} */
  const rows = [];
  for (const [game, seats] of Object.entries(GAMES)) {
    const address = `${url}?${seats}&cards=54&pace=manual&deal=1`;
    const { wait, tasks, longest } = await medians(() => review(lab, address));
    const found = tasks === 0 ? "none" : `${tasks}, up to ${longest.toFixed(0)} ms`;
    rows.push([
      `Tasks over 50 ms in the review of ${game}`,
      `${found}; ready in ${(wait / 1000).toFixed(1)} s`,
      "none",
      tasks === 0,
    ]);
  }
  return rows;
}
