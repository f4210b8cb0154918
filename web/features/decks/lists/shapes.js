// What a cell looks like, which tells a heading from its column and one column from another.
import { holdsForMost } from "./separators.js";

const SHAPES = Object.entries({
  number: /^[\p{N}\p{P}\s]+$/u,
  japanese: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  latin: /\p{sc=Latin}/u,
  letters: /\p{L}/u,
  sign: /./su,
});

/** @param {string[]} row */
export const filled = (row) => row.filter(Boolean);

/** @param {string} cell */
export const plain = (cell = "") => cell.normalize("NFKC").toLowerCase();

/** @param {string} cell */
export const shapeOf = (cell = "") => SHAPES.find(([, pattern]) => pattern.test(cell))?.[0];

/**
 * @param {string[][]} rows
 * @param {number} column
 */
export const cellsIn = (rows, column) => filled(rows.map((row) => row[column]));

/** Enough rows to judge a column by. */
const SAMPLE = 50;

/**
 * The shape that most of its cells have, if any.
 * @param {string[][]} rows
 * @param {number} column
 */
export function shapeOfColumn(rows, column) {
  const shapes = cellsIn(rows.slice(0, SAMPLE), column).map(shapeOf);
  return shapes.find((shape) => holdsForMost(shapes, (other) => other === shape));
}

/**
 * Whether a row is written otherwise than those below it: in another script, or with capitals.
 * @param {string[]} row
 * @param {string[][]} below
 */
export function standsOut(row, below) {
  const isCapitalised = (/** @type {string[]} */ cells) =>
    filled(cells).every((cell) => /^\p{Lu}/u.test(cell));
  if (isCapitalised(row) && !below.some(isCapitalised)) return true;
  return row.some(
    (cell, column) => cell && ![undefined, shapeOf(cell)].includes(shapeOfColumn(below, column)),
  );
}

/** The columns that hold anything. @param {string[][]} rows */
export function columnsOf(rows) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
}

/**
 * @param {string[]} row
 * @param {number} column
 * @param {string} text
 */
export const withCell = (row, column, text) =>
  Array.from(Object.assign([...row], { [column]: text }), (cell) => cell ?? "");
