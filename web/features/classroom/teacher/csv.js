// The table as a file for a spreadsheet.
import Papa from "papaparse";
import { bestOf } from "../marking.js";

/** Excel takes a file with this mark for UTF-8, and one without for Shift_JIS. */
const BYTE_ORDER_MARK = "\ufeff";
/** Japanese Excel reads the full-width signs as the start of a formula too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/**
 * The pupils, and below them the words that were missed.
 * @param {object} table
 * @param {import("./summary.js").Line[]} table.lines
 * @param {import("./summary.js").HardWord[]} table.hard
 * @param {number} table.count
 * @param {unknown[][]} table.rows The deck's.
 * @param {{ pupils: string[], words: string[] }} headings
 */
export function csvOf({ lines, hard, count, rows }, headings) {
  const textOf = (/** @type {number} */ row) => rows[row - 1].join(" / ");
  const pupils = lines.map(({ name, entry }) => {
    const attempts = entry?.attempts ?? [];
    if (attempts.length === 0) return [name, 0];
    const [first, best] = [attempts[0], bestOf(attempts)];
    const missed = first.missed.map(({ row }) => textOf(row)).join("; ");
    return [
      name,
      attempts.at(-1)?.number,
      count,
      first.right,
      best.right,
      Math.round(best.ms / 1000),
      missed,
    ];
  });
  const words = hard.map(({ row, share, mistakenFor }) => [
    textOf(row),
    Math.round(100 * share),
    mistakenFor.map(textOf).join("; "),
  ]);
  const cells = [headings.pupils, ...pupils, [], headings.words, ...words];
  return BYTE_ORDER_MARK + Papa.unparse(cells, { escapeFormulae: FORMULA });
}
