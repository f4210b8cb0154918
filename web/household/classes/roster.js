// A class list from a sheet's cells. Only a number, a name and a reading come out.
import { cleanName } from "../names.js";
import { guessColumns, isHeading } from "./columns.js";
import { hasKanji, isKana, withNumberFirst } from "./names.js";

/** @import { Columns } from "./columns.js" */

/** Any of them may be empty. @typedef {{ number: string, name: string, reading: string }} Listed */

/** What the teacher may say, in place of a guess. @typedef {Partial<Columns> & { above?: number }} Choices */

const MOST_TITLE_ROWS = 6;
const LONGEST = { number: 12, name: 40 };
const TITLE = /名簿|一覧|年度|^\d+[年-]\s*\w+組?$|^(class|year|grade)\b|\b(list|roster|register)$/i;
/** The teacher's line, or a count of the class. */
const NO_PUPIL =
  /^(副?担任|(homeroom )?teacher\b|(合?計|total)$|(合?計|[男女]子?|在籍|total)[\s:]*\d)/i;
/** Other kanji in brackets may tell two pupils apart, as in 佐藤（花） and 佐藤（健）. */
const NOTE = /転[出入校]|休学|留学|欠席|長欠|支援|通級|別室/;
/** An address, a date, a long number or a password: from there on, a line holds no name. */
const OTHER_DATA = /\s+(\S*[@/]|\d{4}|(?=\S*\d)(?=\S*[a-z])\S{5}|[男女](\s|$)).*/is;

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** How many rows at the top are a title or a heading. @param {string[][]} rows */
function countAbove(rows) {
  const heading = rows.slice(0, MOST_TITLE_ROWS).findIndex(isHeading);
  if (heading >= 0) return heading + 1;
  const [first = [], ...rest] = rows.map(filled);
  if (rest.length === 0) return 0;
  const numberOf = (/** @type {string[]} */ row) => withNumberFirst(row[0]).number;
  const isOverNumbers =
    rest.length > 1 && rest.every(numberOf) && Number(numberOf(rest[0])) === 1 && !numberOf(first);
  return Number(isOverNumbers || (first.length === 1 && TITLE.test(first[0].normalize("NFKC"))));
}

/** `山田 太郎（やまだ たろう）`, or the same with no brackets. @param {string} text */
function withReading(text) {
  const [, before, bracketed] = /^(.+?)\s*[([](.+)[)\]]$/s.exec(text) ?? [];
  if (bracketed) return { name: before, reading: NOTE.test(bracketed) ? "" : bracketed };
  const words = text.split(" ");
  const [name, reading] = [words.slice(0, 2), words.slice(2)].map((half) => half.join(" "));
  return hasKanji(name) && isKana(reading) ? { name, reading } : { name: text, reading: "" };
}

/** Of words that are not in columns. @param {string} line @returns {Listed} */
function listedIn(line) {
  const { number, name } = withNumberFirst(line.replace(/\s+/g, " "));
  const inClass = number.split(/[^\d-]+/).at(-1) ?? "";
  return { number: inClass, ...withReading(name.replace(OTHER_DATA, "")) };
}

/** @param {string[]} row @param {Columns} columns @param {boolean} isTable @returns {Listed} */
function listedAt(row, columns, isTable) {
  if (!isTable) return listedIn(filled(row).join(" "));
  // Somebody who was added by hand, under a pasted table.
  if (row.length === 1) return listedIn(row[0]);
  const [number, name, reading] = [columns.number, columns.name, columns.reading].map((these) =>
    filled(these.map((column) => row[column])).join(" "),
  );
  const inName = listedIn(name);
  return {
    number: listedIn(number).number || inName.number,
    name: inName.name,
    reading: reading.normalize("NFKC") || inName.reading,
  };
}

/** @param {Listed} pupil @returns {Listed} */
const withinLimits = ({ number, name, reading }) => ({
  number: number.slice(0, LONGEST.number),
  name: cleanName(name, LONGEST.name),
  reading: cleanName(reading, LONGEST.name),
});

/**
 * @param {string[][]} sheet No row is empty.
 * @param {Choices} [choices]
 */
export function readRoster(sheet, choices = {}) {
  const rows = sheet.filter((row) => !NO_PUPIL.test(filled(row)[0].normalize("NFKC")));
  const { above = countAbove(rows), ...chosen } = choices;
  const [heading, body] = [rows[above - 1] ?? [], rows.slice(above)];
  const wide = body.filter((row) => row.length > 1);
  // A few lines with a comma, such as `Lee, Ann`, make no table of the rest.
  const isTable = 2 * wide.length > body.length || wide.some((row) => row.length > 2);
  const columns = { ...guessColumns(heading, isTable ? wide : []), ...chosen };
  const all = body.map((row) => withinLimits(listedAt(row, columns, isTable)));
  // A sheet often has numbered rows to spare.
  const pupils = all.filter(
    all.some(({ name }) => name) ? ({ name }) => name : (one) => one.number,
  );
  const kept = Object.values(columns).flat();
  const used = [...new Set(wide.flatMap((row) => row.flatMap((cell, at) => (cell ? at : []))))];
  const offered = isTable ? used.sort((a, b) => a - b) : [];
  return {
    pupils,
    above,
    columns,
    /** Each column that holds anything, under its heading or its first cell. */
    offered: offered.map((column) => ({
      column,
      label: heading[column] || (wide.find((row) => row[column])?.[column] ?? ""),
    })),
    dropped: offered.filter((column) => !kept.includes(column)).length,
  };
}

/**
 * On a list with no numbers, a pupil's number is her place.
 * @template {Listed} One
 * @param {One[]} pupils
 */
export const withNumbers = (pupils) =>
  pupils.some(({ number }) => number)
    ? pupils
    : pupils.map((pupil, at) => ({ ...pupil, number: `${at + 1}` }));

/** The text that reads back as these pupils. @param {Listed[]} pupils */
export const textOfRoster = (pupils) =>
  pupils
    .map(({ number, name, reading }) => `${number} ${name}${reading && ` (${reading})`}`.trim())
    .join("\n");

/** @param {Listed} pupil */
export const labelOf = ({ number, name }) => `${number} ${name}`.trim();
