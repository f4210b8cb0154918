// A pasted, typed or saved list, read as a person would read it.
import { isTooLong, tidy } from "../deck.js";
import { LIMITS } from "../limits.js";
import { readDirectives } from "./anki.js";
import { guessSeparator, readCells, writeCells } from "./cells.js";
import { countTitleRows, filled, isHeading, isNumberHeading, isNumbering } from "./headings.js";

/**
 * How a list is read. A person may choose any of these, and the rest are guessed.
 * @typedef {object} Reading
 * @property {string} separator
 * @property {boolean} title Whether title lines are taken off the top.
 * @property {boolean} heading Whether the first row after them is a heading.
 * @property {number[]} columns Of the fronts and the backs. The same twice makes rows of one side.
 */

/**
 * @typedef {object} ListRow
 * @property {[string, string]} sides
 * @property {"too-long" | "empty"} [problem] Why it is not in the deck.
 * @property {string} unused Cells that a reader might have expected on the cards.
 */

/**
 * @typedef {object} List
 * @property {ListRow[]} rows
 * @property {Reading} reading
 * @property {string[]} titles The lines that look like a title, whether or not they were taken off.
 * @property {string[]} heading The heading row's cells, if there is one.
 * @property {Map<number, string>} samples Each column that holds anything, with its first cell.
 * @property {"too-big" | "too-many-rows"} [error] There are then no rows.
 */

/** Room for title lines and a heading, and one row more to tell that there are too many. */
const MOST_ROWS = LIMITS.rows + 6;
const MOST_COLUMNS = 50;

/**
 * Without a byte order mark, Windows' line ends, or the fence that a chat puts round a list.
 * @param {string} text
 */
const plainLines = (text) =>
  text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*\n(.*\n)```\s*$/s, "$1");

/** @param {string[]} row */
function closeGaps(row) {
  const start = row.findIndex(Boolean);
  return row.filter((cell, column) => cell || column < start);
}

/** @param {string[][]} rows */
function firstCells(rows) {
  /** @type {Map<number, string>} */
  const samples = new Map();
  for (let column = 0; column < MOST_COLUMNS; column++) {
    const row = rows.find((cells) => cells[column]);
    if (row) samples.set(column, row[column]);
  }
  return samples;
}

/**
 * The first two columns of words. `1,one` is a pair, unless a heading says that 1 is a row number.
 * @param {string[][]} rows
 * @param {string[]} heading
 * @param {number[]} bookkeeping
 */
function guessColumns(rows, heading, bookkeeping) {
  const all = [...firstCells(rows).keys()].filter((column) => !bookkeeping.includes(column));
  const common = commonColumns(rows, all);
  const mayBeNumbers = common.length > 2 || isNumberHeading(heading[common[0]]);
  const numbered = mayBeNumbers && isNumbering(rows, common[0]);
  const words = numbered ? common.slice(1) : common;
  const [front = 0, back = front] = words.length > 1 ? words : all.slice(+numbered);
  return [front, back];
}

/**
 * @param {string[][]} rows
 * @param {number[]} columns
 */
const commonColumns = (rows, columns) =>
  columns.filter((column) => rows.filter((row) => row[column]).length * 2 > rows.length);

/**
 * @param {string[]} cells
 * @param {number[]} columns
 * @param {number[]} expected Columns that the whole list has, and that need no remark.
 * @returns {ListRow}
 */
function rowOf(cells, columns, expected) {
  const [front = "", back = front] = filled(columns.map((column) => cells[column]));
  if (!front) return { sides: ["", ""], problem: "empty", unused: filled(cells).join(" ") };
  const others = cells.filter((_, at) => !columns.includes(at) && !expected.includes(at));
  const problem = isTooLong(front) || isTooLong(back) ? "too-long" : undefined;
  return { sides: [front, back], problem, unused: filled(others).join(" ") };
}

/**
 * @param {string} text
 * @param {Partial<Reading>} chosen
 * @returns {List}
 */
export function readList(text, chosen = {}) {
  if (new TextEncoder().encode(text).length > LIMITS.listBytes)
    return { ...readList(""), error: "too-big" };
  const directives = readDirectives(plainLines(text));
  const { body, bookkeeping, plainText } = directives;
  const separator = chosen.separator ?? (directives.separator || guessSeparator(body));
  let table = readCells(body, separator, MOST_ROWS).map((row) => row.map(plainText).map(tidy));
  // People line words up with any number of tabs or spaces.
  const isPadded = !separator.trim() && table.every((row) => filled(row).length <= 2);
  if (isPadded && !directives.separator) table = table.map(closeGaps);

  const titles = table.slice(0, directives.separator ? 0 : countTitleRows(table));
  const title = chosen.title ?? titles.length > 0;
  const below = table.slice(title ? titles.length : 0);
  const hasHeading = chosen.heading ?? startsWithHeading(below);
  const heading = (hasHeading && below[0]) || [];
  const cells = below.slice(+hasHeading);

  const samples = firstCells(below);
  const columns = chosen.columns ?? guessColumns(cells, heading, bookkeeping);
  const named = [...heading.keys()].filter((column) => heading[column]);
  const expected = [...commonColumns(cells, [...samples.keys()]), ...named, ...bookkeeping];
  const isTooMany = cells.length > LIMITS.rows;
  return {
    rows: isTooMany ? [] : cells.map((row) => rowOf(row, columns, expected)),
    reading: { separator, title, heading: hasHeading, columns },
    titles: titles.map((row) => filled(row).join(" ")),
    heading: filled(heading),
    samples,
    error: isTooMany ? "too-many-rows" : undefined,
  };
}

/**
 * By its words, or because it has no number where the rows under it count from one.
 * @param {string[][]} rows
 */
function startsWithHeading([first, ...rest]) {
  if (!first) return false;
  const column = rest[0]?.indexOf("1") ?? -1;
  const isNumbered = column >= 0 && filled(rest[0]).length > 2 && isNumbering(rest, column);
  return isHeading(first) || (isNumbered && !/\d/.test(first[column]));
}

/**
 * A list that reads back as exactly these rows, with the reading to do that by.
 * @param {{ sides: string[], unused?: string }[]} rows
 * @param {string} [preferred] The separator to keep, if it can be kept.
 * @returns {{ text: string, chosen: Reading }}
 */
export function writeList(rows, preferred = "\t") {
  const separator = preferred.length === 1 ? preferred : "\t";
  const cells = rows.map(({ sides: [front, back], unused }) => {
    if (unused) return [front, back, unused];
    return front === back ? [front] : [front, back];
  });
  return {
    text: writeCells(cells, separator),
    chosen: { separator, title: false, heading: false, columns: [0, 1] },
  };
}
