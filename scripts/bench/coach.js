import { setTimeout as sleep } from "node:timers/promises";
import { shown, slowCpu } from "./lab.js";
import { timeTap } from "./play.js";
import { watchLongTasks, watchPlay } from "./probes.js";
import { samples, timeRow } from "./report.js";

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
    return { wait, longest: Math.max(0, ...tasks) };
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
    const { wait, longest } = await samples(() => review(lab, address), 3);
    rows.push(
      timeRow(`The review of ${game}`, wait),
      timeRow("Its longest task, if any is over 50 ms", longest, 50),
    );
  }
  return rows;
}
