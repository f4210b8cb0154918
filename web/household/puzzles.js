// The puzzles that each person has answered, by number. The first answer is the one that stands.
import { isCount, isText, listOf, shaped } from "../platform/shapes.js";
import { LocalCollection, ownedByPerson } from "./store/index.js";

/** @typedef {{ person: string, answered: number[], solved: number[] }} Answers */

/** @type {(one: number[], other: number[]) => number[]} */
const union = (one, other) => [...new Set([...one, ...other])].sort((a, b) => a - b);

/** @type {(older: Answers, newer: Answers) => Answers} */
const merge = (older, newer) => ({
  person: newer.person,
  answered: union(older.answered, newer.answered),
  solved: union(older.solved, newer.solved),
});

const NONE = { answered: /** @type {number[]} */ ([]), solved: /** @type {number[]} */ ([]) };

/** @type {LocalCollection<Answers>} */
export const puzzleAnswers = new LocalCollection({
  name: "puzzles",
  keyOf: ({ person }) => person,
  isValid: shaped({ person: isText, answered: listOf(isCount), solved: listOf(isCount) }),
  merge,
  withPeople: ownedByPerson,
});

/** @param {string | null | undefined} person */
export const answersOf = (person) => (person && puzzleAnswers.get(person)) || NONE;

/** @type {(person: string, number: number, isRight: boolean) => boolean} */
export const keepAnswer = (person, number, isRight) =>
  puzzleAnswers.update(person, (stored) =>
    stored?.answered.includes(number)
      ? stored
      : merge(stored ?? { person, ...NONE }, {
          person,
          answered: [number],
          solved: isRight ? [number] : [],
        }),
  );
