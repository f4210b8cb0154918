// A list: text as it was typed, pasted or opened, and what the person has said about how to read
// it. It is JSON, and each change gives a new one.
import { writeCells } from "./cells.js";
import { fileOf, textOf } from "./encodings.js";
import { readList } from "./reading.js";
import { linesOf } from "./separators.js";

export { readList };

/** @typedef {import("../../../household/decks/index.js").List} List */
/** @typedef {import("../../../household/decks/index.js").Reading} Reading */

/** @type {List} */
export const BLANK_LIST = { text: "", chosen: {} };

const LITERAL = { isLiteral: true, numbers: false, semicolons: false, html: false };

/**
 * @param {string[][]} rows
 * @returns {List} One that reads back as these rows.
 */
export function listOfRows(rows) {
  if (rows.length === 0) return BLANK_LIST;
  const cells = rows.map(([front, back = front]) => (front === back ? [front] : [front, back]));
  const reading = { separator: "\t", titleRows: 0, heading: false, columns: [0, 1] };
  return { text: writeCells(cells, "\t"), chosen: { ...LITERAL, ...reading } };
}

/**
 * @param {Uint8Array} bytes
 * @returns {List | null} Null if they are no text.
 */
export function listOfFile(bytes) {
  const file = fileOf(bytes);
  const text = textOf(file);
  return text.includes("\0") ? null : { text, chosen: {}, file };
}

/**
 * Choices of how to read one list are dropped when another takes its place.
 * @param {List} list
 * @param {string} text
 * @returns {List}
 */
export function withText({ text: earlier, chosen, isTyped }, text) {
  const [before, after] = [earlier, text].map(linesOf);
  const isKeystroke = before.length === after.length && Math.abs(earlier.length - text.length) < 3;
  const sharesAnEnd = before[0] === after[0] || before.at(-1) === after.at(-1);
  const isSameList = after.length > 0 && (sharesAnEnd || (isKeystroke && after.length === 1));
  return isSameList ? { text, chosen, isTyped } : { text, chosen: {}, isTyped: after.length < 2 };
}

/**
 * @param {List} list
 * @param {Partial<Reading>} choice
 * @returns {List}
 */
export function withChoice(list, choice) {
  const chosen = { ...list.chosen, ...choice };
  // Other cells make other columns.
  if (choice.separator !== undefined) delete chosen.columns;
  if (!list.file || !choice.encoding) return { ...list, chosen };
  const file = { ...list.file, encoding: choice.encoding };
  return { ...list, chosen, file, text: textOf(file) };
}

/**
 * With the page's guesses for the answers to its questions.
 * @param {List} list
 * @returns {List}
 */
export function settled(list) {
  const { doubts, reading } = readList(list);
  const guesses = { ...reading, encoding: list.file?.encoding };
  const answers = Object.fromEntries(doubts.map((doubt) => [doubt, guesses[doubt]]));
  return { ...list, chosen: { ...list.chosen, ...answers } };
}

/**
 * The list written again with other rows. It keeps all its columns, and is read as before.
 * @param {List} list
 * @param {string[][]} body
 * @param {number[]} columns
 * @returns {List}
 */
function rewritten(list, body, columns) {
  const { above, reading } = readList(list);
  const { heading } = reading;
  const separator = /^[,;，、]$/.test(reading.separator) ? reading.separator : "\t";
  return {
    text: writeCells([...above, ...body], separator),
    chosen: { ...LITERAL, separator, heading, columns, titleRows: above.length - +heading },
  };
}

/**
 * @param {List} list
 * @param {number} index
 * @param {number} side 0 or 1.
 * @param {string} text
 */
export function withSide(list, index, side, text) {
  const { rows, reading, columns: all } = readList(list);
  const [front, back] = reading.columns;
  // Rows of one side get a column for their backs.
  const columns = [front, front === back ? Math.max(front, ...all) + 1 : back];
  const body = rows.map(({ cells }) => cells);
  body[index] = Array.from(
    Object.assign([...body[index]], { [columns[side]]: text }),
    (cell) => cell ?? "",
  );
  return rewritten(list, body, columns);
}

/**
 * @param {List} list
 * @param {number} index
 */
export function withoutRow(list, index) {
  const { rows, reading } = readList(list);
  const body = rows.toSpliced(index, 1).map(({ cells }) => cells);
  return rewritten(list, body, reading.columns);
}
