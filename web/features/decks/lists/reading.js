// A list read as a person would read it, with every guess on show and the doubtful ones named.
import { isTooLong, LIMITS } from "../../../household/decks/index.js";
import { candidateColumns, columnsOf, commonColumns, isNumbering } from "./columns.js";
import { isDoubtful, isGarbled } from "./encodings.js";
import { countTitleRows, filled, isHeading, mayBeHeading } from "./headings.js";
import { readTable } from "./table.js";

/** @import { List, Reading } from "./list.js" */

/**
 * @typedef {object} SheetRow
 * @property {string[]} cells
 * @property {[string, string]} sides
 * @property {"too-long" | "empty" | "garbled"} [problem] Why it is not in the deck.
 * @property {string} unused Cells that a person might have expected on the cards.
 */

/**
 * @typedef {object} Sheet
 * @property {SheetRow[]} rows
 * @property {[string, string][]} pairs Of the rows that can be used.
 * @property {number[]} unusable The numbers of the others.
 * @property {string} title
 * @property {string[][]} above The title lines and the heading that were taken off the top.
 * @property {string[]} heading
 * @property {number[]} columns All that hold anything.
 * @property {boolean} isTooWide There are more, past the limit.
 * @property {Reading} reading
 * @property {Doubt[]} doubts What the person should be asked, in order.
 * @property {{ separators: string[], columns: number[] }} candidates
 * @property {"too-big" | "too-many-rows" | "line-too-long"} [error] There are then no rows.
 */

/** @typedef {"encoding" | "separator" | "columns" | "heading"} Doubt */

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
  if (row.sides.some(isGarbled)) return { ...row, problem: "garbled" };
  return row.sides.some(isTooLong) ? { ...row, problem: "too-long" } : row;
}

/**
 * By its words, or because it has no number where the rows under it do.
 * @param {string[][]} rows
 */
function startsWithHeading([first, ...rest]) {
  if (!first) return false;
  const column = rest[0]?.indexOf("1") ?? -1;
  const counts = isNumbering(rest, column) || rest.every((row) => /^\d+$/.test(row[column]));
  const isNumbered = counts && filled(rest[0] ?? []).length > 2;
  return isHeading(first) || (isNumbered && !/\d/.test(first[column]));
}

/**
 * @param {Sheet["error"]} error
 * @returns {Sheet}
 */
const refusal = (error) => ({ ...read({ text: "", chosen: {} }), error });

/**
 * @param {List} list
 * @returns {Sheet}
 */
function read({ text, chosen, file, isTyped }) {
  if (new TextEncoder().encode(text).length > LIMITS.listBytes) return refusal("too-big");
  const table = readTable(text, chosen);
  if (typeof table === "string") return refusal(table);
  const { separators, bookkeeping, headingAt, isExport } = table;

  const titleRows = chosen.titleRows ?? headingAt ?? (isExport ? 0 : countTitleRows(table.rows));
  const titles = table.rows.slice(0, titleRows);
  const title = titles.length > 0 ? (chosen.title ?? true) : undefined;
  const below = table.rows.slice(title ? titles.length : 0);
  const isHeaded = headingAt !== undefined || (!isExport && startsWithHeading(below));
  const hasHeading = below.length > 0 && (chosen.heading ?? isHeaded);
  const heading = hasHeading ? below[0] : [];
  const body = below.slice(+hasHeading);
  if (body.length > LIMITS.rows) return refusal("too-many-rows");

  const all = columnsOf(below);
  const own = columnsOf(body).filter((column) => !bookkeeping.includes(column));
  const candidates = candidateColumns(body, heading, own);
  const [front = 0, back = front] = candidates;
  const columns = chosen.columns ?? [front, back];
  const expected = [...commonColumns(body, all), ...columnsOf([heading]), ...bookkeeping];
  const rows = body.map((cells) => rowOf(cells, columns, expected));

  /** @type {Record<Doubt, unknown>} */
  const unsure = {
    encoding: file && isDoubtful(file.encoding, text),
    separator: separators.length > 1 && body.length > 1,
    columns: commonColumns(body, candidates).length > 2,
    heading: !isHeaded && !isExport && !isTyped && body.length > 1 && mayBeHeading(body[0]),
  };
  return {
    rows,
    pairs: rows.filter(({ problem }) => !problem).map(({ sides }) => sides),
    unusable: rows.flatMap(({ problem }, index) => (problem ? index + 1 : [])),
    title: title ? filled(titles[0]).join(" ") : "",
    above: table.rows.slice(0, table.rows.length - body.length),
    heading,
    columns: all,
    isTooWide: table.isTooWide,
    reading: { ...table.switches, separator: separators[0], title, heading: hasHeading, columns },
    doubts: /** @type {Doubt[]} */ (Object.keys(unsure)).filter(
      (doubt) => unsure[doubt] && chosen[doubt] === undefined,
    ),
    candidates: { separators, columns: candidates },
  };
}

/** @type {WeakMap<List, Sheet>} */
const sheets = new WeakMap();

/** A list never changes, so it is read once. @param {List} list */
export function readList(list) {
  const sheet = sheets.get(list) ?? read(list);
  sheets.set(list, sheet);
  return sheet;
}
