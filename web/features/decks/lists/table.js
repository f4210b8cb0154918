// A list's text as a table of tidy cells, without what its source put round them.
import { LIMITS, tidy } from "../../../household/decks/index.js";
import {
  asShown,
  hasPictures,
  LEFT_OUT,
  looksLikeHtml,
  mayBeHtml,
  readDirectives,
  withoutHtml,
} from "./anki.js";
import { readCells } from "./cells.js";
import { joinTables } from "./markdown.js";
import { guessSeparators, holdsForMost, sampleOf, straySeparator } from "./separators.js";
import { filled } from "./shapes.js";

/** Room for title lines, a heading and its rule, and one row more to tell that there are too many. */
export const MOST_ROWS = LIMITS.listRows + 7;
export const MOST_COLUMNS = 50;
export const TOO_LONG_A_LINE = /^.{10001}/m;

/** `1.`, `(1)`, `①` or a bullet, before a line's first word. */
const NUMBER = /^ *(?:[(（]?[\d０-９]+[.．)）]|[①-⑳・•]|[-*] )[ 　]*(?=[^\s\d０-９,;.])/gm;
/** Quotation marks that a keyboard has curled, or that no spreadsheet would write. */
const QUOTED = /^(?:[“"](.*)[”"]|[‘'](.*)[’']|「([^「」]*)」)$/s;

/**
 * Without a byte order mark, Windows' line ends, or the fence that a chat puts round a list.
 * @param {string} text
 */
export const plainLines = (text) =>
  text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*\n(.*\n)```\s*$/s, "$1");

/** Sides that look alike are made alike, so that they are never dealt together. @param {string} cell */
export const tidyCell = (cell) =>
  tidy(cell.replace(/[\u200b\ufeff\u00ad]/g, "").replace(/[ \t\u00a0]+/g, " "));

/** @param {string[]} row */
function closeGaps(row) {
  const start = row.findIndex(Boolean);
  return row.filter((cell, column) => cell || column < start);
}

/** Where most rows have every cell in quotation marks, those are no part of the words. @param {string[][]} rows */
function unquoted(rows) {
  const isQuoted = holdsForMost(rows, (row) => filled(row).every((cell) => QUOTED.test(cell)));
  return isQuoted
    ? rows.map((row) => row.map((cell) => tidyCell(cell.replace(QUOTED, "$1$2$3"))))
    : rows;
}

/**
 * Divides the lines that were typed with another separator, as `犬, dog` is under a list with tabs.
 * @param {string[][]} rows
 * @param {string} separator
 * @param {number} first Those above it may be a title.
 * @returns {(string[] | undefined)[]} For each row, its two sides if it is such a line.
 */
const straysIn = (rows, separator, first) =>
  rows.map((row, index) => {
    const own = row.length === 1 && straySeparator(row[0], separator);
    const mayBeTitle = own !== "\t" && (first < 0 || index < first);
    if (!own || mayBeTitle) return undefined;
    const [front, ...rest] = readCells(row[0], own, 1)[0] ?? row;
    return [front, rest.join(own)];
  });

/** Flashcard sites can end each row with a semicolon in place of a new line. @param {string} body */
function isOneLine(body) {
  const [first, second = ""] = body.split(";", 2);
  return [first, second].every((row) => /[\t,]/.test(row)) && !body.trim().includes("\n");
}

/**
 * @param {string} text
 * @param {Partial<import("./list.js").Reading>} chosen
 */
export function readTable(text, chosen) {
  const { body, bookkeeping, isHtml, separator: declared } = readDirectives(plainLines(text));
  // Each of these three is undefined where the list gives it no occasion.
  const semicolons = isOneLine(body) ? (chosen.semicolons ?? true) : undefined;
  const lines = semicolons ? body.replaceAll(";", "\n") : body;
  if (TOO_LONG_A_LINE.test(lines)) return "line-too-long";
  const isNumbered = holdsForMost(sampleOf(lines), (line) => line.search(NUMBER) === 0);
  const numbers = isNumbered ? (chosen.numbers ?? true) : undefined;
  const bare = numbers ? lines.replace(NUMBER, "") : lines;
  const html = mayBeHtml(bare) ? (chosen.html ?? isHtml ?? looksLikeHtml(bare)) : undefined;

  const given = chosen.separator || declared;
  const separators = given ? [given] : guessSeparators(sampleOf(bare));
  const [separator] = separators;
  const whole = readCells(bare, separator, MOST_ROWS);
  if (whole.length === MOST_ROWS) return "too-many-rows";
  const narrow = whole.map((row) => row.slice(0, MOST_COLUMNS));
  const { rows: raw, headingAt } =
    separator === "|" ? joinTables(narrow) : { rows: narrow, headingAt: undefined };
  const firstDivided = chosen.isLiteral
    ? (chosen.titleRows ?? 0)
    : raw.findIndex((row) => row.length > 1);
  const strays = straysIn(raw, separator, firstDivided);
  let rows = raw.map((row, index) => strays[index] ?? row);
  if (html) rows = rows.map((row) => row.map(withoutHtml));
  rows = rows.map((row) => (chosen.isLiteral ? row : asShown(row)).map(tidyCell));
  if (!chosen.isLiteral) rows = unquoted(rows);
  // People line words up with any number of tabs or spaces.
  const isPadded = !separator.trim() && rows.every((row) => filled(row).length <= 2);
  if (isPadded && !declared && !chosen.isLiteral) rows = rows.map(closeGaps);
  return {
    rows: rows.filter((row) => row.some(Boolean)),
    /** Rows whose two cells are their sides, whichever columns the other rows use. */
    strays: new Set(rows.filter((_, index) => strays[index])),
    separators,
    switches: { semicolons, numbers, html },
    bookkeeping,
    isTooWide: whole.some((row) => row.slice(MOST_COLUMNS).some(tidy)),
    hasPictures: html ? hasPictures(bare) : bare.includes(LEFT_OUT),
    /** How many rows are above the heading, where the list's own form says. */
    headingAt,
    isExport: declared !== undefined && text.trimStart()[0] === "#",
  };
}

/** @typedef {Exclude<ReturnType<typeof readTable>, string>} Table */
