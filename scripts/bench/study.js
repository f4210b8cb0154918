import { setTimeout as sleep } from "node:timers/promises";
import { wordOf } from "../../web/features/study/history.js";
import { makeDeck } from "../../web/household/decks/deck.js";
import { encodeDeck } from "../../web/household/decks/payload.js";
import { shown, slowCpu } from "./lab.js";
import { timeTap } from "./play.js";
import { watchPlay } from "./probes.js";
import { ratioRow, samples } from "./report.js";
import { simulatedRows } from "./study/recall.js";

/** @import { Lab, Row } from "./lab.js" */

const DAY = 24 * 60 * 60_000;
/** The days ago on which each word of a year's history was asked. */
const YEAR = [365, 364, 361, 352, 330, 280, 200, 199, 195, 180];
const VISITS = 7;

/** Runs in the page. @param {{ person: string, lineage: string }} history */
function storeHistory(history) {
  localStorage.setItem("shinkei-suijaku:studied", JSON.stringify(history.lineage));
  const opening = indexedDB.open("shinkei-suijaku:study");
  opening.onupgradeneeded = () => opening.result.createObjectStore("histories");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("histories", "readwrite");
      transaction.objectStore("histories").put(history, [history.person, history.lineage]);
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/**
 * From the tap on the menu's tile until the first round shows.
 * @param {Lab} lab
 * @param {string} url
 * @param {{ decks: number, words: number, asked: number[] }} library `asked` is in days ago.
 */
const timeToStart = (lab, url, { decks, words, asked }) =>
  lab.coldPage({ slow: false }, async (page, devtools) => {
    const known = asked.map((days) => Date.now() - days * DAY);
    for (let number = 0; number < decks; number++) {
      /** @type {[string, string][]} */
      const rows = Array.from({ length: words }, (_, row) => [`word ${row}`, `語 ${row}`]);
      const deck = makeDeck(`Deck ${number}`, rows);
      await page.goto(`${url}?n=${number}#deck=${await encodeDeck(deck)}`);
      await shown(page, ".arranged");
      await sleep(300);
      const history = rows.map((sides) =>
        wordOf(sides, { known: known.slice(0, -1), hard: known.slice(-1) }),
      );
      await page.evaluate(storeHistory, { person: "", lineage: deck.lineage, words: history });
    }
    await page.addInitScript(watchPlay);
    await slowCpu(devtools);
    const { ms } = await samples(async () => {
      await page.goto("about:blank");
      await page.goto(url);
      await shown(page, ".arranged");
      await timeTap(page, devtools, "#menu", "dialog.menu");
      await page
        .getByRole("button", { name: "今日の単語" })
        .evaluate((tile) => tile.setAttribute("id", "study"));
      await sleep(700);
      return { ms: await timeTap(page, devtools, "#study", "[data-state=open]") };
    }, VISITS);
    return ms;
  });

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function study(lab, url) {
  const small = await timeToStart(lab, url, { decks: 1, words: 20, asked: [2, 1] });
  const large = await timeToStart(lab, url, { decks: 20, words: 1000, asked: YEAR });
  return [
    ...(await simulatedRows()),
    ratioRow("Today's words, with 20 decks of 1,000 and a year's history", large, small),
  ];
}
