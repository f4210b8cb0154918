// A list read as a person would read it, with every guess on show and the doubtful ones named.
import { isTooLong, LIMITS } from "../../../household/decks/index.js";
import { LEFT_OUT } from "./anki.js";
import { candidateColumns, commonColumns } from "./columns.js";
import { isDoubtful, isGarbled } from "./encodings.js";
import { layoutOf } from "./layout.js";
import { rangeIn } from "./range.js";
import { columnsOf, filled, withCell } from "./shapes.js";
import { readTable } from "./table.js";

/** @import { List, Reading } from "./list.js" */

/**
 * @typedef {object} SheetRow
 * @property {string[]} cells
 * @property {[string, string]} sides
 * @property {"too-long" | "empty" | "garbled" | "left-out"} [problem] Why it is not in the deck.
 * @property {string} unused Cells that a person might have expected on the cards.
 */

/**
 * @typedef {object} Sheet
 * @property {string[][]} body Every row below the heading.
 * @property {SheetRow[]} rows Those in the range that is used.
 * @property {number} skipped How many come before those.
 * @property {[string, string][]} pairs Of the rows that can be used.
 * @property {number[]} unusable The numbers of the others.
 * @property {string} title
 * @property {string[][]} above The title lines and the heading that were taken off the top.
 * @property {string[]} heading
 * @property {number[]} columns All that hold anything.
 * @property {boolean} isTooWide There are more, past the limit.
 * @property {boolean} hasPictures They have been left out.
 * @property {Reading} reading
 * @property {Doubt[]} doubts What the person should be asked, in order.
 * @property {{ separators: string[], columns: number[] }} candidates
 * @property {"too-big" | "too-many-rows" | "line-too-long"} [error] There are then no rows.
 */

/** @typedef {"sheet" | "encoding" | "separator" | "columns" | "heading" | "range"} Doubt */

/**
 * @param {string[]} cells
 * @param {number[]} columns
 * @param {number[]} expected Columns that the whole list has, and that need no remark.
 * @returns {SheetRow}
 */
function rowOf(cells, columns, expected) {
  const [front = "", back = front] = filled(columns.map((column) => cells[column]));
  const others = cells.filter((_, at) => !columns.includes(at) && !expected.includes(at));
  /** @type {SheetRow} */
  const row = { cells, sides: [front, back], unused: filled(others).join(" ") };
  if (!front) return { ...row, problem: "empty", unused: "" };
  if (row.sides.includes(LEFT_OUT)) {
    const [first, second] = row.sides.map((side) => side.replace(LEFT_OUT, ""));
    return { ...row, sides: [first, second], problem: "left-out" };
  }
  if (row.sides.some(isGarbled)) return { ...row, problem: "garbled" };
  return row.sides.some(isTooLong) ? { ...row, problem: "too-long" } : row;
}

/**
 * @param {string[]} sides
 * @param {number[]} columns
 */
const inColumns = ([front, back = ""], [first, second]) =>
  withCell(withCell([], first, front), second === first ? first + 1 : second, back);

/**
 * @param {Sheet["error"]} error
 * @returns {Sheet}
 */
const refusal = (error) => ({ ...read({ text: "", chosen: {} }), error });

/**
 * @param {List} list
 * @returns {Sheet}
 */
function read({ text, chosen, file, sheets = [], isTyped }) {
  if (new TextEncoder().encode(text).length > LIMITS.listBytes) return refusal("too-big");
  const table = readTable(text, chosen);
  if (typeof table === "string") return refusal(table);
  const { separators, bookkeeping, strays } = table;
  const layout = layoutOf(table, chosen);
  const { titles, heading } = layout;
  if (layout.body.length > LIMITS.listRows) return refusal("too-many-rows");

  const listed = layout.body.filter((row) => !strays.has(row));
  const own = columnsOf(listed).filter((column) => !bookkeeping.includes(column));
  const candidates = candidateColumns(listed, heading, own);
  const [front = 0, back = strays.size > 0 ? front + 1 : front] = candidates;
  const columns = chosen.columns ?? [front, back];
  const body = layout.body.map((row) => (strays.has(row) ? inColumns(row, columns) : row));

  const all = columnsOf([heading, ...body]);
  const expected = [...commonColumns(listed, all), ...columnsOf([heading]), ...bookkeeping];
  const range = rangeIn(body.length, chosen.range);
  const skipped = range ? range[0] - 1 : 0;
  const rows = body.slice(skipped, range?.[1]).map((cells) => rowOf(cells, columns, expected));

  /** @type {Record<Doubt, unknown>} */
  const unsure = {
    sheet: sheets.length > 1,
    encoding: file && isDoubtful(file.encoding, text),
    separator: separators.length > 1 && body.length > 1,
    heading: layout.mayBeHeaded && !isTyped,
    columns: commonColumns(listed, candidates).length > 2,
    range,
  };
  return {
    body,
    rows,
    skipped,
    pairs: rows.filter(({ problem }) => !problem).map(({ sides }) => sides),
    unusable: rows.flatMap(({ problem }, index) => (problem ? skipped + index + 1 : [])),
    title: filled(titles[0] ?? []).join(" "),
    above: layout.switches.heading ? [...titles, heading] : titles,
    heading,
    columns: all,
    isTooWide: table.isTooWide,
    hasPictures: table.hasPictures,
    reading: { ...table.switches, ...layout.switches, separator: separators[0], columns, range },
    doubts: /** @type {Doubt[]} */ (Object.keys(unsure)).filter(
      (doubt) => unsure[doubt] && chosen[doubt] === undefined,
    ),
    candidates: { separators, columns: candidates },
  };
}

/** @type {WeakMap<List, Sheet>} */
const readings = new WeakMap();

/** A list never changes, so it is read once. @param {List} list */
export function readList(list) {
  const sheet = readings.get(list) ?? read(list);
  readings.set(list, sheet);
  return sheet;
}
