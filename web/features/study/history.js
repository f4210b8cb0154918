// One person's answers for the words of one deck. A word is known by its two sides and not by its
// place, so its history follows it through a deck's versions.
import { memoryOf, VERDICTS } from "./memory.js";

/** @import { Answers, Memory, Verdict } from "./memory.js" */

/** A row as text, with a photo as its fingerprint. @typedef {[string, string]} Sides */
/** @typedef {{ sides: Sides, answers: Answers, memory: Memory }} Word */

/** A slip of the fingers spans this many characters at most: two that changed places. */
const SLIP = 2;

/** The same if the columns change places. @param {Sides} sides */
const keyOf = ([front, back]) => (front < back ? `${front}\n${back}` : `${back}\n${front}`);

/**
 * @param {Sides} sides
 * @param {Partial<Answers>[]} parts
 * @returns {Word} With each answer of the parts once.
 */
export function wordOf(sides, ...parts) {
  const answers = /** @type {Answers} */ (
    Object.fromEntries(
      VERDICTS.map((verdict) => {
        const times = new Set(parts.flatMap((part) => part[verdict] ?? []));
        return [verdict, [...times].sort((a, b) => a - b)];
      }),
    )
  );
  return { sides, answers, memory: memoryOf(answers) };
}

/**
 * How long a stretch of two texts differs, once their common start and end are left out.
 * @param {string} one
 * @param {string} other
 */
function changedStretch(one, other) {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return Math.max(one.length, other.length) - start - end;
}

/**
 * One side is as it was and the other is mostly so. Twin cards change on both sides, so there the
 * change must also be small beside the word.
 * @param {Sides} before
 * @param {Sides} after
 */
function isCorrection(before, after) {
  if (before[0] === before[1] && after[0] === after[1]) {
    return changedStretch(before[0], after[0]) <= Math.min(SLIP, after[0].length / 3);
  }
  if (before[0] !== after[0] && before[1] !== after[1]) return false;
  const side = before[0] === after[0] ? 1 : 0;
  const [one, other] = [before[side].toLowerCase(), after[side].toLowerCase()];
  const grew = one.includes(other) || other.includes(one);
  return grew || changedStretch(one, other) <= Math.max(SLIP, other.length / 2);
}

/**
 * Finds each row's word. A word that is in no row goes to the one row that corrects it, if any.
 * @param {Word[]} words
 * @param {Sides[]} rows
 * @returns {{ byRow: (Word | undefined)[], others: Word[] }}
 */
export function align(words, rows) {
  const left = new Map(words.map((word) => [keyOf(word.sides), word]));
  const keys = rows.map(keyOf);
  const byRow = keys.map((key) => left.get(key));
  for (const key of keys) left.delete(key);
  for (const [key, word] of left) {
    const corrections = rows.filter((row) => isCorrection(word.sides, row));
    if (corrections.length !== 1) continue;
    const row = rows.indexOf(corrections[0]);
    byRow[row] = wordOf(rows[row], word.answers, byRow[row]?.answers ?? {});
    left.delete(key);
  }
  return { byRow, others: [...left.values()] };
}

/**
 * Every word and answer of the histories, once.
 * @param {Word[][]} histories
 */
export function merge(...histories) {
  /** @type {Map<string, Word>} */
  const merged = new Map();
  for (const word of histories.flat()) {
    const key = keyOf(word.sides);
    const other = merged.get(key);
    merged.set(key, other ? wordOf(other.sides, other.answers, word.answers) : word);
  }
  return [...merged.values()];
}

/**
 * Adds a round's answers. Words that have left the deck stay, since they may come back.
 * @param {Word[]} words
 * @param {Sides[]} rows
 * @param {{ row: number, verdict: Verdict }[]} verdicts
 * @param {number} time
 * @param {number} [since] A word missed since then stays hard, and is not counted as missed again.
 */
export function withRound(words, rows, verdicts, time, since = time) {
  const { byRow, others } = align(words, rows);
  const answered = verdicts.map(({ row, verdict }) => {
    const wasMissed = byRow[row]?.answers.hard.some((missed) => missed >= since);
    return wordOf(rows[row], { [wasMissed ? "unproven" : verdict]: [time] });
  });
  return merge([...new Set(byRow.flatMap((word) => word ?? []))], others, answered);
}
