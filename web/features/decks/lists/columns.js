// Which of a sheet's columns could be the sides of its cards.
import { filled, isNumberHeading, isReadingHeading, plain } from "./headings.js";
import { holdsForMost } from "./separators.js";

const ROW_NUMBER = /^\(?(\d+)(\.0?|\))?$/;

/** The columns that hold anything. @param {string[][]} rows */
export function columnsOf(rows) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
}

/**
 * @param {string[][]} rows
 * @param {number[]} columns
 */
export const commonColumns = (rows, columns) =>
  columns.filter((column) => holdsForMost(rows, (row) => row[column]));

/**
 * Whether a column counts upwards.
 * @param {string[][]} rows
 * @param {number} column
 */
export function isNumbering(rows, column) {
  const cells = filled(rows.map((row) => row[column]));
  const numbers = cells.map((cell) => Number(ROW_NUMBER.exec(plain(cell))?.[1]));
  const rising = numbers.filter((number, index) => number > (numbers[index - 1] || 0));
  // A last line of totals or a second lesson's fresh start does not stop it being one.
  return rising.length > 0.7 * numbers.length;
}

/**
 * As a lesson or a part of speech does.
 * @param {string[][]} rows
 * @param {number} column
 */
function repeats(rows, column) {
  const cells = filled(rows.map((row) => row[column]));
  return new Set(cells).size * 2 <= cells.length;
}

/**
 * The likeliest two come first. `1,one` is a pair, unless a heading says that 1 is a row number.
 * @param {string[][]} rows
 * @param {string[]} heading
 * @param {number[]} all
 */
export function candidateColumns(rows, heading, all) {
  const common = commonColumns(rows, all);
  const mayBeNumbers = common.length > 2 || isNumberHeading(heading[common[0]]);
  const numbering = mayBeNumbers && isNumbering(rows, common[0]) ? common[0] : -1;
  const unnumbered = (/** @type {number[]} */ columns) => columns.filter((at) => at !== numbering);
  const words = unnumbered(common);
  if (words.length < 2) return unnumbered(all);
  const varied = words.filter((column) => !repeats(rows, column));
  const isReading = (/** @type {number} */ column) =>
    column !== varied[0] && isReadingHeading(heading[column]) ? 1 : 0;
  return varied.length < 2 ? words : varied.toSorted((a, b) => isReading(a) - isReading(b));
}
