// Which of a sheet's columns could be the sides of its cards.
import { LEFT_OUT } from "./anki.js";
import { roleOf } from "./heading-words.js";
import { holdsForMost } from "./separators.js";
import { cellsIn, plain, shapeOfColumn } from "./shapes.js";

const ROW_NUMBER = /^\(?(\d+)(\.0?|\))?$/;
const PART_OF_SPEECH =
  /^[[(【]?([名動形副前接代助自他熟]詞?|形容詞|[前接代助自他][置続名動]詞|n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?[\])】]?$/;

/**
 * @param {string[][]} rows
 * @param {number[]} columns
 */
export const commonColumns = (rows, columns) =>
  columns.filter((column) => holdsForMost(rows, (row) => row[column]));

/**
 * A last line of totals or a second lesson's fresh start does not stop a column counting.
 * @param {string[][]} rows
 * @param {number} column
 * @param {(step: number) => boolean} isStep
 */
function counts(rows, column, isStep) {
  const numbers = cellsIn(rows, column).map((cell) => Number(ROW_NUMBER.exec(plain(cell))?.[1]));
  const steps = numbers.map((number, index) => number - (numbers[index - 1] || number - 1));
  return steps.filter(isStep).length > 0.7 * steps.length;
}

/**
 * @param {string[][]} rows
 * @param {number} column
 */
export const countsByOnes = (rows, column) => counts(rows, column, (step) => step === 1);

/**
 * Whether the first column numbers the rows. `1,one` is a pair, and so is a year and its event.
 * Numbers with gaps are taken for a word book's only beside two languages.
 * @param {string[][]} rows
 * @param {string[]} heading
 * @param {number[]} columns
 */
function isNumbered(rows, heading, [first, ...others]) {
  if (others.length < 2 || roleOf(heading[first]) === "year") return false;
  const isBilingual = new Set(others.map((column) => shapeOfColumn(rows, column))).size > 1;
  return counts(rows, first, (step) => (isBilingual ? step > 0 : step === 1));
}

/**
 * As a lesson or a part of speech does.
 * @param {string[][]} rows
 * @param {number} column
 */
function repeats(rows, column) {
  const cells = cellsIn(rows, column);
  return new Set(cells).size * 2 <= cells.length;
}

/**
 * The likeliest two come first. There are no others where the heading says which is the meaning.
 * @param {string[][]} rows
 * @param {string[]} heading
 * @param {number[]} all
 */
export function candidateColumns(rows, heading, all) {
  const role = (/** @type {number} */ column) => roleOf(heading[column]);
  const uncounted = all.filter((column) => all.length < 2 || role(column) !== "count");
  let columns = commonColumns(rows, uncounted);
  if (columns.length < 2) return uncounted;
  /** As long as two are left. @param {(column: number) => boolean} isNoSide */
  function drop(isNoSide) {
    if (columns.length === 2) return;
    const rest = columns.filter((column) => !isNoSide(column));
    if (rest.length >= 2) columns = rest;
  }
  drop(
    (column) => role(column) === "aside" || holdsForMost(rows, (row) => row[column] === LEFT_OUT),
  );
  drop((column) => holdsForMost(rows, (row) => PART_OF_SPEECH.test(plain(row[column]))));
  drop((column) => role(column) !== "meaning" && repeats(rows, column));
  if (uncounted.length === all.length && isNumbered(rows, heading, columns)) columns.shift();

  const isReading = (/** @type {number} */ column) =>
    +(column !== columns[0] && role(column) === "reading");
  const ranked = columns.toSorted((a, b) => isReading(a) - isReading(b));
  const meaning = ranked.find((column) => role(column) === "meaning");
  const word = ranked.find((column) => column !== meaning);
  return meaning === undefined
    ? ranked
    : columns.filter((column) => column === word || column === meaning);
}
