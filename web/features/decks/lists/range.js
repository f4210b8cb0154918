// The rows to use, of a list too long for one deck. A range is its first and last row, from 1.
import { LIMITS } from "../../../household/decks/index.js";

/** As few even parts as will each make a deck. @param {number} rows */
export function evenRanges(rows) {
  const count = Math.ceil(rows / LIMITS.rows);
  const endOf = (/** @type {number} */ part) => Math.round((rows * part) / count);
  return Array.from({ length: count }, (_, part) => [endOf(part) + 1, endOf(part + 1)]);
}

/**
 * @param {number} rows
 * @param {number[]} [chosen]
 * @returns {number[] | undefined} One that fits the list and a deck, or none for all the rows.
 */
export function rangeIn(rows, chosen) {
  if (!chosen || chosen[0] > rows) return rows > LIMITS.rows ? evenRanges(rows)[0] : undefined;
  const first = Math.max(1, chosen[0]);
  return [first, Math.min(Math.max(first, chosen[1]), rows, first + LIMITS.rows - 1)];
}
