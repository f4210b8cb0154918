// Progress as the records file carries it: only the answers, from which the rest follows.
import { isCount, isTextList } from "../../platform/shapes.js";
import { merge, wordOf } from "./history.js";
import { VERDICTS } from "./memory.js";

/** @import { Word } from "./history.js" */
/** @typedef {{ person: string, lineage: string, words: Word[] }} History */

const VERSION = 1;

/** @param {History[]} histories */
export const toFile = (histories) => ({
  version: VERSION,
  histories: histories.map(({ person, lineage, words }) => ({
    person,
    lineage,
    words: words.map(({ sides, answers }) => ({ sides, ...answers })),
  })),
});

/** @param {any} word */
const isWord = (word) =>
  isTextList(word?.sides) &&
  word.sides.length === 2 &&
  VERDICTS.every((verdict) => Array.isArray(word[verdict]) && word[verdict].every(isCount)) &&
  VERDICTS.some((verdict) => word[verdict].length > 0);

/** @param {any} history */
const isHistory = (history) =>
  isTextList([history?.person, history?.lineage]) &&
  Array.isArray(history.words) &&
  history.words.every(isWord);

/**
 * Whole or not at all.
 * @param {any} data
 * @returns {History[]}
 */
export function fromFile(data) {
  if (data?.version > VERSION) throw new Error("newer-version");
  const isWhole =
    data?.version === VERSION && Array.isArray(data.histories) && data.histories.every(isHistory);
  if (!isWhole) throw new Error("damaged");
  return data.histories.map((/** @type {History} */ { person, lineage, words }) => ({
    person,
    lineage,
    words: merge(words.map((word) => wordOf(word.sides, /** @type {object} */ (word)))),
  }));
}
