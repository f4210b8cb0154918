// What a pupil seals to the teacher. docs/formats.md describes it.
import { isCount, isTextList } from "../../platform/shapes.js";

/** @typedef {import("../../engine/class-work.js").Attempt & { number: number }} NumberedAttempt From 1. */

/**
 * @typedef {object} Letter
 * @property {string} name
 * @property {number} at When the first attempt ended, in seconds by the pupil's clock.
 * @property {number} tries A link holds only some of them.
 * @property {NumberedAttempt[]} attempts
 */

/** @param {Letter} letter */
export const writeLetter = ({ name, at, tries, attempts }) => [
  name,
  at,
  [tries],
  ...attempts.map(({ number, deal, rounds }) => [number, deal, ...rounds]),
];

/** @param {any} written */
const isAttempt = (written) =>
  Array.isArray(written) &&
  isCount(written[0]) &&
  written[0] > 0 &&
  isCount(written[1]) &&
  isTextList(written.slice(2));

/** @param {unknown} written @returns {Letter | undefined} */
export function readLetter(written) {
  if (!Array.isArray(written)) return undefined;
  const [name, at, counts, ...played] = written;
  const isSound =
    typeof name === "string" &&
    isCount(at) &&
    at < 2 ** 32 &&
    Array.isArray(counts) &&
    counts.every(isCount) &&
    played.every(isAttempt);
  if (!isSound) return undefined;
  const attempts = played.map(([number, deal, ...rounds]) => ({ number, deal, rounds }));
  // An earlier release had three numbers there, for a live lesson, or none.
  const told = counts.length === 1 ? counts[0] : 0;
  const tries = attempts.reduce((most, { number }) => Math.max(most, number), told);
  return { name, at, tries, attempts };
}
