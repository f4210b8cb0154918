// Changes that are made to a list's rows and not to its text, which is then written again.
import { pictureFor } from "../../../household/decks/index.js";
import { writeCells } from "./cells.js";
import { LITERAL, readList, withChoice } from "./list.js";
import { evenRanges } from "./range.js";
import { withCell } from "./shapes.js";

/** @import { List } from "./list.js" */

/**
 * Other rows under a list's title and heading. They keep all their columns, and are read as it was.
 * @param {List} list
 * @param {string[][]} body
 * @param {number[]} columns
 * @returns {List}
 */
function withBody(list, body, columns) {
  const { above, reading } = readList(list);
  const { heading } = reading;
  const separator = /^[,;，、]$/.test(reading.separator) ? reading.separator : "\t";
  return {
    text: writeCells([...above, ...body], separator),
    chosen: { ...LITERAL, separator, heading, columns, titleRows: above.length - +heading },
  };
}

/**
 * With other rows in place of those in use.
 * @param {List} list
 * @param {string[][]} used
 * @param {number[]} columns
 */
function rewritten(list, used, columns) {
  const { body, rows, skipped } = readList(list);
  const next = withBody(list, body.toSpliced(skipped, rows.length, ...used), columns);
  return list.chosen.range
    ? withChoice(next, { range: [skipped + 1, skipped + used.length] })
    : next;
}

/**
 * @param {List} list
 * @param {number} index Among the rows in use. One past the last adds a row.
 * @param {number} side 0 or 1.
 * @param {string} text
 */
export function withSide(list, index, side, text) {
  const { rows, reading, columns: all } = readList(list);
  const [front, back] = reading.columns;
  // Rows of one side get a column for their backs.
  const columns = [front, front === back ? Math.max(front, ...all) + 1 : back];
  const used = rows.map(({ cells }) => cells);
  used[index] = withCell(used[index] ?? [], columns[side], text);
  return rewritten(list, used, columns);
}

/**
 * @param {List} list
 * @param {number} index
 */
export function withoutRow(list, index) {
  const { rows, reading } = readList(list);
  const used = rows.toSpliced(index, 1).map(({ cells }) => cells);
  return rewritten(list, used, reading.columns);
}

/**
 * A list too long for one deck, as several that are not. Each has its title and heading.
 * @param {List} list
 * @returns {List[]}
 */
export function partsOf(list) {
  const { body, reading } = readList(list);
  return evenRanges(body.length).map(([first, last]) =>
    withBody(list, body.slice(first - 1, last), reading.columns),
  );
}

/** For each row of a list of bare words, the picture that a built-in deck has for it. @param {List} list */
export function picturesFor(list) {
  const { rows } = readList(list);
  const isBare = rows.every(({ sides: [front, back] }) => front === back);
  return isBare ? rows.map(({ sides: [word] }) => pictureFor(word)) : [];
}

/** The words that have no picture stay as they are. @param {List} list */
export function withPictures(list) {
  const { rows, reading, columns: all } = readList(list);
  const [word] = reading.columns;
  const free = Math.max(word, ...all) + 1;
  const pictures = picturesFor(list);
  const used = rows.map(({ cells }, index) => withCell(cells, free, pictures[index] ?? ""));
  return rewritten(list, used, [free, word]);
}
