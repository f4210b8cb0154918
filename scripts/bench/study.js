import { setTimeout as sleep } from "node:timers/promises";
import { Engine } from "../../web/engine/index.js";
import { writeBackupFile } from "../../web/household/backup/index.js";
import { mergeRow } from "../../web/household/contents.js";
import { makeDeck, rowKeys } from "../../web/household/decks/index.js";
import { encodeDeck } from "../../web/household/decks/payload.js";
import { people } from "../../web/household/people.js";
import { wordAnswers } from "../../web/household/study/answers.js";
import { studyDay, wordRests } from "../../web/household/study/due.js";
import { shown, slowCpu } from "./lab.js";
import { timeTap } from "./play.js";
import { watchPlay } from "./probes.js";
import { ratioRow, samples } from "./report.js";
import { simulatedRows } from "./study/recall.js";

/** @import { Deck } from "../../web/household/decks/index.js" */
/** @import { Lab, Row } from "./lab.js" */

/** The days ago on which each word of a year's history was asked. */
const YEAR = [365, 364, 361, 352, 330, 280, 200, 199, 195, 180];
const VISITS = 7;

/**
 * The backup of someone who was asked every word on those days, and missed it on the last.
 * @param {Deck[]} decks
 * @param {number[]} asked In days ago.
 */
async function backupOf(decks, asked) {
  const answers = asked.map((days) =>
    Engine.wordAnswer(studyDay() - days, days === asked.at(-1) ? "missed" : "paired"),
  );
  const contents = new Map();
  /** @type {import("../../web/household/migration/conversion.js").Keep} */
  const keep = ({ declaration }, value) =>
    mergeRow(contents, declaration, { value, changed: Date.now() });
  keep(people, { id: "learner", name: "", animal: null, age: null });
  for (const deck of decks) {
    const course = { person: "learner", lineage: deck.lineage };
    const words = Object.fromEntries(rowKeys(deck).map((key) => [key, answers]));
    keep(wordAnswers, { ...course, words });
    keep(wordRests, { ...course, day: studyDay(), restDays: 0 });
  }
  const file = await writeBackupFile(contents);
  return { name: file.name, mimeType: file.type, buffer: Buffer.from(await file.arrayBuffer()) };
}

/**
 * From the tap on the toolbar's offer until the first round shows.
 * @param {Lab} lab
 * @param {string} url
 * @param {{ decks: number, words: number, asked: number[] }} library `asked` is in days ago.
 */
const timeToStart = (lab, url, { decks, words, asked }) =>
  lab.coldPage({ slow: false }, async (page, devtools) => {
    /** @type {[string, string][]} */
    const rows = Array.from({ length: words }, (_, row) => [`word ${row}`, `語 ${row}`]);
    const library = Array.from({ length: decks }, (_, number) => makeDeck(`Deck ${number}`, rows));
    for (const [number, deck] of library.entries()) {
      await page.goto(`${url}?n=${number}#deck=${await encodeDeck(deck)}`);
      await shown(page, ".arranged");
      await sleep(300);
    }
    await page.goto(`${url}#backup`);
    await page.locator("[data-restore]").setInputFiles(await backupOf(library, asked));
    await page.waitForFunction(() => Object.keys(localStorage).join().includes("word-rest"));
    await sleep(1000);
    await page.addInitScript(watchPlay);
    await slowCpu(devtools);
    const { ms } = await samples(async () => {
      await page.goto("about:blank");
      await page.goto(url);
      await shown(page, ".arranged");
      await page
        .getByRole("button", { name: /今日の.?単語/ })
        .evaluate((offer) => offer.setAttribute("data-study", ""));
      await sleep(700);
      return { ms: await timeTap(page, devtools, "[data-study]", "[data-state=open]") };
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
