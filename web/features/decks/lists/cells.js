// Text into rows of cells and back, by Papa Parse.
import Papa from "papaparse";
import {
  CHANGE_OF_SCRIPT,
  linesOf,
  MIXED,
  NONE,
  straySeparator,
  usualSeparator,
} from "./separators.js";

/**
 * @param {string} text
 * @param {string} separator
 * @param {number} most Rows to read, not counting empty ones.
 * @returns {string[][]}
 */
export function readCells(text, separator, most) {
  if (separator !== MIXED) {
    const { rows, misquoted } = parse(text, separator, most);
    if (!misquoted) return rows;
  }
  // Line by line, so that a quotation mark that is only part of a word swallows no other row.
  return linesOf(text)
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, most)
    .flatMap((line) => {
      const own = separator === MIXED ? (usualSeparator(line) ?? NONE) : separator;
      const { rows, misquoted } = parse(line, own, 1);
      return misquoted ? parse(line, own, 1, "\0").rows : rows;
    });
}

/** Papa Parse takes a quotation mark after a space for part of the cell. @param {string} text */
const withoutSpaceBeforeQuotes = (text) =>
  text.replace(/("[^"]*")|(?<=^|[,;，、\t])[ 　]+(?=")/gm, "$1");

/**
 * @param {string} text
 * @param {string} separator
 * @param {number} most
 */
function parse(text, separator, most, quoteChar = '"') {
  /** @type {string[][]} */
  const rows = [];
  let misquoted = false;
  Papa.parse(/^[,;，、\t]$/.test(separator) ? withoutSpaceBeforeQuotes(text) : text, {
    // One column of a sheet may still have empty ones beside it.
    delimiter: separator === NONE ? "\t" : separator,
    newline: "\n",
    quoteChar,
    // That mode splits all of the text before it reads a row.
    fastMode: false,
    /** @param {Papa.ParseStepResult<string[]>} result */
    step({ data, errors }, parser) {
      misquoted ||= errors.some(({ type }) => type === "Quotes");
      const halves = separator === " " ? data.join(" ").split(CHANGE_OF_SCRIPT) : [];
      if (data.some((cell) => cell.trim())) rows.push(halves.length === 2 ? halves : data);
      if (misquoted || rows.length === most) parser.abort();
    },
  });
  return { rows, misquoted };
}

/**
 * @param {string[][]} rows
 * @param {string} separator
 */
export function writeCells(rows, separator) {
  // An empty cell after it says that the commas in a lone cell are its own.
  const closed = rows.map((row) =>
    row.length === 1 && straySeparator(row[0], separator) ? [...row, ""] : row,
  );
  return Papa.unparse(closed, {
    delimiter: separator,
    newline: "\n",
    // So that a row is never taken for a directive or a fence.
    quotes: (cell) => /^(#|sep=|```)/i.test(cell),
  });
}
