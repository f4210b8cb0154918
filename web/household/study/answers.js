// What each person has answered for a deck's words, and how fast they want to go. The engine works out the rest.
import { isCount, isFlag, isText, listOf, optional, shaped } from "../../platform/shapes.js";
import { Collection, ownedByPerson } from "../store/index.js";
import { keyOfCourse } from "./due.js";

/** @import { Course } from "./due.js" */

/** By the key of a row, so that no word's text is here. @typedef {Record<string, number[]>} Answers */

/** `exam` is a date. @typedef {{ isLongDay: boolean, exam: string | null }} Pace */

const isAnswerList = listOf((answer) => isCount(answer) && answer < 2 ** 31);

/** @param {Answers} one @param {Answers} other */
function united(one, other) {
  const both = Object.entries(other).map(([key, answers]) => [
    key,
    [...new Set([...(one[key] ?? []), ...answers])].sort((a, b) => a - b),
  ]);
  return { ...one, ...Object.fromEntries(both) };
}

/** @type {Collection<Course & { words: Answers }>} */
export const wordAnswers = new Collection({
  name: "word-answers",
  keyOf: keyOfCourse,
  withPeople: ownedByPerson,
  deckOf: ({ lineage }) => lineage,
  isValid: shaped({
    person: isText,
    lineage: isText,
    words: (words) => shaped({})(words) && Object.values(words).every(isAnswerList),
  }),
  merge: (older, newer) => ({ ...newer, words: united(older.words, newer.words) }),
  worth: 10,
});

/** @type {Collection<Course & Pace>} */
export const wordPaces = new Collection({
  name: "word-paces",
  keyOf: keyOfCourse,
  withPeople: ownedByPerson,
  deckOf: ({ lineage }) => lineage,
  isValid: shaped({ person: isText, lineage: isText, isLongDay: isFlag, exam: optional(isText) }),
});
