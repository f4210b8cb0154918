// Text copied from a page or an app often has each word on one line, and its meaning on the next.
import { filled, shapeOf } from "./shapes.js";

const FEWEST_PAIRS = 2;

/**
 * @param {string[][]} rows
 * @returns {string[][] | undefined} Two lines to a row, if they alternate between two scripts.
 */
export function alternatingPairs(rows) {
  const lines = rows.map(filled);
  const isEven = lines.length % 2 === 0 && lines.length >= 2 * FEWEST_PAIRS;
  if (!isEven || lines.some(({ length }) => length !== 1)) return undefined;
  const pairs = lines.flatMap(([line], at) => (at % 2 === 0 ? [[line, lines[at + 1][0]]] : []));
  const [front, back] = pairs[0].map(shapeOf);
  const isAsTheFirst = (/** @type {string[]} */ [one, other]) =>
    shapeOf(one) === front && shapeOf(other) === back;
  return front !== back && pairs.every(isAsTheFirst) ? pairs : undefined;
}
