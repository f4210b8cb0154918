// Text into rows of cells and back, by Papa Parse.
import Papa from "papaparse";

/** In order of preference: a list with semicolons between its sides may have commas inside them. */
const USUAL = [";", " - ", ",", "，", " – ", " = ", "|", "：", "　", "、"];

/** Nothing separates: each line is one side. */
const NONE = "none";
/** Each line has a separator of its own, as when several people typed the list. */
const MIXED = "mixed";
export const SEPARATORS = ["\t", ...USUAL, ":", " ", MIXED, NONE];

const SAMPLE_LINES = 50;

/** @param {string} text */
const linesOf = (text) => text.split("\n").filter((line) => line.trim());

/**
 * The first usual separator that Papa Parse accepts. Offered all at once, it would take the one
 * that gives the most columns.
 * @param {string} text
 */
function acceptedSeparator(text) {
  const isMinus = (/** @type {string} */ separator) => separator === " - " && /\d - \d/.test(text);
  return USUAL.toSorted((a, b) => +isMinus(a) - +isMinus(b)).find((separator) =>
    Papa.parse(text, { delimitersToGuess: [separator], preview: 1 }).errors.every(
      ({ type }) => type !== "Delimiter",
    ),
  );
}

/** @param {string} text */
export function guessSeparator(text) {
  // What is in quotes separates nothing.
  const lines = linesOf(text.replace(/"[^"]*"/g, "x")).map((line) => line.trim());
  const tabbed = lines.filter((line) => line.includes("\t")).length;
  // Papa Parse gives up on a title or a one-sided row, so it is shown neither.
  const sample = lines.slice(0, SAMPLE_LINES);
  const divided = sample.filter((line) => USUAL.some((separator) => line.includes(separator)));
  const isDivided = divided.length > 0 && divided.length * 2 >= sample.length;
  // Tabs come from spreadsheets, and outrank whatever is in the cells, unless one is a stray.
  if (tabbed > (isDivided ? lines.length / 4 : 0)) return "\t";
  if (!isDivided) return NONE;
  return acceptedSeparator(divided.slice(divided.length > 2 ? 1 : 0).join("\n")) ?? MIXED;
}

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
    .slice(0, most)
    .flatMap((line) => {
      const own = separator === MIXED ? (acceptedSeparator(line) ?? NONE) : separator;
      const { rows, misquoted } = parse(line, own, 1);
      return misquoted ? parse(line, own, 1, "\0").rows : rows;
    });
}

/**
 * @param {string} text
 * @param {string} separator
 * @param {number} most
 */
function parse(text, separator, most, quoteChar = '"') {
  /** @type {string[][]} */
  const rows = [];
  let misquoted = false;
  Papa.parse(text, {
    // One column of a sheet may still have empty ones beside it.
    delimiter: separator === NONE ? "\t" : separator,
    newline: "\n",
    quoteChar,
    /** @param {Papa.ParseStepResult<string[]>} result */
    step({ data, errors }, parser) {
      misquoted ||= errors.some(({ type }) => type === "Quotes");
      if (data.some((cell) => cell.trim())) rows.push(data);
      if (misquoted || rows.length === most) parser.abort();
    },
  });
  return { rows, misquoted };
}

/**
 * @param {string[][]} rows
 * @param {string} separator
 */
export const writeCells = (rows, separator) =>
  Papa.unparse(rows, {
    delimiter: separator,
    newline: "\n",
    // So that a row is never taken for a directive or a fence.
    quotes: (cell) => /^(#|sep=|```)/i.test(cell),
  });
