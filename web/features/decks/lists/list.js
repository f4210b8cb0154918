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

export const LITERAL = { isLiteral: true, numbers: false, semicolons: false, html: false };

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
 * @param {import("./workbook.js").NamedSheet[]} tables A workbook's.
 * @returns {List} Of the first, with the others to choose from.
 */
export function listOfSheets(tables) {
  const sheets = tables.map(({ name, rows }) => ({ name, text: writeCells(rows, "\t") }));
  return { text: sheets[0].text, chosen: { separator: "\t" }, sheets };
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
  if (list.sheets && choice.sheet !== undefined) {
    const { sheets } = list;
    return { text: sheets[choice.sheet].text, chosen: { separator: "\t", ...choice }, sheets };
  }
  // Other cells make other columns.
  if (["separator", "blocks", "alternating"].some((name) => name in choice)) delete chosen.columns;
  if (!list.file || !choice.encoding) return { ...list, chosen };
  const file = { ...list.file, encoding: choice.encoding };
  return { ...list, chosen, file, text: textOf(file) };
}

/**
 * As the library keeps it: with the page's guesses for any open questions, and none of a workbook's
 * other sheets.
 * @param {List} list
 * @returns {List}
 */
export function settled({ sheets: _, isAdding: __, ...list }) {
  const { doubts, reading } = readList(list);
  const guesses = { ...reading, encoding: list.file?.encoding };
  const answers = Object.fromEntries(doubts.map((doubt) => [doubt, guesses[doubt]]));
  return { ...list, chosen: { ...list.chosen, ...answers } };
}

/**
 * A list that was saved when the page guessed otherwise may still be read as its deck was.
 * @param {List} list
 * @param {string[][]} pairs The deck's.
 * @returns {List | undefined}
 */
export function readAs(list, pairs) {
  const makesPairs = (/** @type {List} */ tried) =>
    JSON.stringify(readList(tried).pairs) === JSON.stringify(pairs);
  if (makesPairs(list)) return settled(list);
  const plainer = [{}, { heading: false }, { heading: false, title: false }];
  for (const choice of plainer) {
    const tried = withChoice(list, { ...choice, blocks: false, alternating: false });
    const cells = readList(tried).body[0] ?? [];
    const columns = (pairs[0] ?? []).map((side) => cells.indexOf(side));
    const found = withChoice(tried, { columns });
    if (columns.length > 0 && makesPairs(found)) return settled(found);
  }
  return undefined;
}
