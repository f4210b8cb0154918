// A list's text as a table of tidy cells, without what its source put round them.
import { LIMITS, tidy } from "../../../household/decks/index.js";
import { asShown, looksLikeHtml, mayBeHtml, readDirectives, withoutHtml } from "./anki.js";
import { readCells } from "./cells.js";
import { filled } from "./headings.js";
import { guessSeparators, holdsForMost, sampleOf } from "./separators.js";

/** Room for title lines, a heading and its rule, and one row more to tell that there are too many. */
const MOST_ROWS = LIMITS.rows + 7;
const MOST_COLUMNS = 50;
const TOO_LONG_A_LINE = /^.{10001}/m;

/** `1.`, `(1)`, `①` or a bullet, before a line's first word. */
const NUMBER = /^ *(?:[(（]?[\d０-９]+[.．)）]|[①-⑳・•]|[-*] )[ 　]*(?=[^\s\d０-９,;.])/gm;
/** The dashes under a Markdown table's heading. */
const RULE = /^[ |:]*-[-|: ]*$/;

/**
 * Without a byte order mark, Windows' line ends, or the fence that a chat puts round a list.
 * @param {string} text
 */
const plainLines = (text) =>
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
  let rows = whole.map((row) => row.slice(0, MOST_COLUMNS));
  const rule = separator === "|" ? rows.findIndex((row) => RULE.test(row.join("|"))) : -1;
  if (rule >= 0) rows = rows.filter((row) => !RULE.test(row.join("|"))).map(withoutEmphasis);
  if (html) rows = rows.map((row) => row.map(withoutHtml));
  rows = rows.map((row) => (chosen.isLiteral ? row : asShown(row)).map(tidyCell));
  // People line words up with any number of tabs or spaces.
  const isPadded = !separator.trim() && rows.every((row) => filled(row).length <= 2);
  if (isPadded && !declared && !chosen.isLiteral) rows = rows.map(closeGaps);
  return {
    rows: rows.filter((row) => row.some(Boolean)),
    separators,
    switches: { semicolons, numbers, html },
    bookkeeping,
    isTooWide: whole.some((row) => row.slice(MOST_COLUMNS).some(tidy)),
    /** How many rows are above the heading, where the list's own form says. */
    headingAt: rule > 0 ? rule - 1 : undefined,
    isExport: declared !== undefined && text.trimStart()[0] === "#",
  };
}

/** @param {string[]} row */
const withoutEmphasis = (row) => row.map((cell) => cell.replace(/\*\*|`/g, ""));
