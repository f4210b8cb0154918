// One person's progress with one deck: what the engine is told of it, and what each turn adds to it.
import { Engine } from "../../engine/index.js";
import { hasWords, pairsThatFit, rowKeys, sensesOf } from "../../household/decks/index.js";
import { wordAnswers, wordPaces } from "../../household/study/answers.js";
import { keyOfCourse, studyDay, wordRests } from "../../household/study/due.js";

/** @import { GameEvent } from "../../engine/engine.js" */
/** @import { Entry, Learning, WordProgress, WordStanding } from "../../engine/study.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Table } from "../../table/index.js" */

const DAY_MS = 86_400_000;

/** Every turn needs that of the deck on the table. @type {{ deck: Deck, keys: string[], entries: Entry[] } | undefined} */
let lastOutline;

/** @param {Deck} deck */
const versionOf = ({ lineage, id, revised }) => `${lineage} ${id} ${revised}`;

/** Each row's lasting key, and what the engine knows of it. @param {Deck} deck */
export function outlineOf(deck) {
  if (!lastOutline || versionOf(lastOutline.deck) !== versionOf(deck)) {
    const entries = sensesOf(deck).map((senses, index) => ({
      senses,
      room: pairsThatFit([deck.rows[index]]),
    }));
    lastOutline = { deck, keys: rowKeys(deck), entries };
  }
  return lastOutline;
}

/** @param {Deck} deck */
export const canBeStudied = (deck) =>
  hasWords(deck) && !deck.isPart && Engine.canStudy(outlineOf(deck).entries);

/** As the engine counts days. @param {string | null | undefined} date */
const dayOfDate = (date) => (date ? Date.parse(date) / DAY_MS : null);

/**
 * It rejects if storage cannot be read.
 * @param {string} person
 * @param {Deck} deck
 * @returns {Promise<Learning>}
 */
export async function learningOf(person, deck) {
  const course = keyOfCourse({ person, lineage: deck.lineage });
  const [stored, pace] = await Promise.all([wordAnswers.get(course), wordPaces.get(course)]);
  const { keys, entries } = outlineOf(deck);
  return {
    entries,
    answers: keys.map((key) => stored?.words[key] ?? []),
    today: studyDay(),
    isLongDay: pace?.isLongDay,
    exam: dayOfDate(pace?.exam),
  };
}

/** @type {(person: string, deck: Deck) => Promise<WordProgress>} */
export const progressOf = async (person, deck) =>
  Engine.wordProgress(await learningOf(person, deck));

/**
 * The weakest first.
 * @param {WordProgress} progress
 * @param {(word: WordStanding) => unknown} test
 */
export const rowsWhere = ({ byWeakness, words }, test) =>
  byWeakness.filter((row) => test(words[row - 1]));

/**
 * @param {string} person
 * @param {Deck} deck
 * @param {{ row: number, answer: number }[]} answers
 */
export function noteAnswers(person, deck, answers) {
  const { keys } = outlineOf(deck);
  const words = Object.fromEntries(answers.map(({ row, answer }) => [keys[row - 1], [answer]]));
  if (answers.length > 0) wordAnswers.add({ person, lineage: deck.lineage, words });
}

/** @type {(person: string, deck: Deck, restDays: number) => unknown} */
export const noteRest = (person, { lineage }, restDays) =>
  wordRests.put({ person, lineage, day: studyDay(), restDays });

/**
 * After anything else that changes what is due. Only someone who has asked for today's words is reminded.
 * @param {string} person
 * @param {Deck} deck
 */
export async function reviseRest(person, deck) {
  if (!wordRests.get(keyOfCourse({ person, lineage: deck.lineage }))) return;
  noteRest(person, deck, (await progressOf(person, deck)).restDays);
}

/**
 * Any face-up game that a person plays alone counts as their own study.
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function noteTurn({ game, engine }, events) {
  const { deck, seats, view } = game;
  const person = seats.length === 1 && seats[0].person;
  if (!person || !deck || deck.isPart || view.setup.faceup !== "yes" || !hasWords(deck)) return;
  if (events.some(({ type }) => type === "pair" || type === "miss")) {
    noteAnswers(person, deck, engine.latestAnswers(outlineOf(deck).entries, studyDay()));
  }
  if (events.some(({ type }) => type === "end")) reviseRest(person, deck);
}
