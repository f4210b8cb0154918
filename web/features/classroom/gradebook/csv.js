// The tables as files for a spreadsheet.
import Papa from "papaparse";
import { words } from "../../../words/language.js";
import { nameOfAssignment, rowText } from "./phrases.js";
import { hardWordsOf, resultOf } from "./register.js";

/** @import { Assignment, Entry } from "../../../household/classes/index.js" */

/** Excel takes a file with this mark for UTF-8, and one without for Shift_JIS. */
const BYTE_ORDER_MARK = "\ufeff";
/** Japanese Excel reads the full-width signs as the start of a formula too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** What Excel would turn into a date, a time or another number: `1-12`, `02`, `3 / 4`, `May 2`. */
const CONVERTIBLE = new RegExp(
  String.raw`^(?:(?=.*\d)(?:[\d\s.,:/()%$¥e年月日時分秒-]|[ap]m|${MONTH})+|true|false)$`,
  "i",
);
const PLAIN_NUMBER = /^[1-9]\d{0,8}$/;
const NOT_IN_A_FILE_NAME = /[\\/:*?"<>|\p{C}]+/gu;

/** A formula that gives a text is the one thing that Excel leaves as it is. @param {string | number} cell */
function asTyped(cell) {
  if (typeof cell === "number" || PLAIN_NUMBER.test(cell)) return cell;
  if (FORMULA.test(cell)) return `'${cell}`;
  return CONVERTIBLE.test(cell.normalize("NFKC")) ? `="${cell}"` : cell;
}

/** @param {string[]} titles @param {(string | number)[][]} rows */
function fileOf(titles, rows) {
  const name = titles.map((title) => title.replace(NOT_IN_A_FILE_NAME, "-")).join(" ");
  const text = Papa.unparse(rows.map((row) => row.map(asTyped)));
  return new File([BYTE_ORDER_MARK, text], `${name}.csv`, { type: "text/csv" });
}

/**
 * The pupils, whatever is in doubt, and the words that were missed.
 * @param {string} className
 * @param {Assignment} assignment
 * @param {import("./register.js").Register} register
 */
export function assignmentCsv(className, assignment, register) {
  const { terms, deck } = assignment;
  const headings = words.classroom.csv;
  const textOf = (/** @type {number[]} */ rows) => rows.map((row) => rowText(deck, row)).join("; ");
  /** @param {Entry[]} entries */
  function cellsOf(entries) {
    const result = resultOf(entries);
    if (!result) return [0, terms.count, "", "", "", ""];
    const { first, best, tries } = result;
    const missed = textOf(first.missed.map(({ row }) => row));
    return [tries, terms.count, first.right, best.right, Math.round(best.ms / 1000), missed];
  }
  const doubts = register.doubts.map(({ entry }) => ["", entry.name, ...cellsOf([entry])]);
  return fileOf(
    [className, nameOfAssignment(assignment)],
    [
      headings.pupils,
      ...register.lines.map(({ pupil, entries }) => [
        pupil.number,
        pupil.name,
        ...cellsOf(entries),
      ]),
      ...(doubts.length > 0 ? [[], [headings.doubts], ...doubts] : []),
      [],
      headings.words,
      ...hardWordsOf(register).map(({ row, share, mistakenFor }) => [
        textOf([row]),
        Math.round(100 * share),
        textOf(mistakenFor),
      ]),
    ],
  );
}

/**
 * Each pupil's first and best mark in each assignment.
 * @param {string} className
 * @param {import("./term.js").Term} term
 */
export function termCsv(className, { columns, rows }) {
  const { pupils, firstOf, bestOf } = words.classroom.csv;
  const headings = columns.flatMap(({ assignment }) =>
    [firstOf, bestOf].map((heading) =>
      heading(nameOfAssignment(assignment), assignment.terms.count),
    ),
  );
  /** @param {import("./register.js").Result | undefined} result @returns {(string | number)[]} */
  const cellsOf = (result) => (result ? [result.first.right, result.best.right] : ["", ""]);
  const marks = rows.map(({ pupil, results }) => [
    pupil.number,
    pupil.name,
    ...results.flatMap(cellsOf),
  ]);
  return fileOf(
    [className, words.classroom.term],
    [[...pupils.slice(0, 2), ...headings], ...marks],
  );
}
