// What the entries say of the class.
import { byMerit } from "../marking.js";
import { plain } from "../names.js";

/** @import { Entry } from "./gradebook.js" */

/**
 * A line of the table: an entry, or somebody on the class list who has none.
 * @typedef {{ name: string, entry?: Entry }} Line
 */

/** @typedef {{ row: number, share: number, mistakenFor: number[] }} HardWord */

const PODIUM = 3;

/** "12 山田" has both a number and a name. @param {string} text */
function partsOf(text) {
  const [, digits, name] = /^(?:(?:no)?(\d+)(?:番|ばん)?)?(.*)$/s.exec(plain(text)) ?? [];
  return { number: digits ? Number(digits) : undefined, name };
}

/** One pupil a line, with a spreadsheet's cells joined. @param {string} text */
export const readClassList = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s,"]+/g, " ").trim())
    .filter(Boolean);

/**
 * The class list in its own order, and then whoever is not on it. An entry takes a line by its
 * number or its name, and no line is taken twice. A rename takes no line from anybody.
 * @param {string[]} classList
 * @param {Entry[]} entries
 * @returns {Line[]}
 */
export function linesOf(classList, entries) {
  /** @type {Line[]} */
  const lines = classList.map((name) => ({ name }));
  const listed = classList.map(partsOf);
  /** @type {Line[]} */
  const others = [];
  const byClaim = entries.toSorted(
    (a, b) =>
      (a.renamedAt ?? 0) - (b.renamedAt ?? 0) ||
      Math.sign(b.attempts.length) - Math.sign(a.attempts.length) ||
      a.at - b.at,
  );
  for (const entry of byClaim) {
    const given = partsOf(entry.name);
    const line = lines.find(({ entry: taken }, index) => {
      const { number, name } = listed[index];
      if (taken || (given.name && name && given.name !== name)) return false;
      if (given.number === undefined || (given.name && number === undefined))
        return Boolean(name && given.name);
      return given.number === (number ?? index + 1);
    });
    if (line) line.entry = entry;
    else others.push({ name: entry.name, entry });
  }
  const order = new Intl.Collator("ja", { numeric: true });
  return [...lines, ...others.sort((a, b) => order.compare(a.name, b.name))];
}

/**
 * Whether one of the others has this entry's name, or the line that it would take.
 * @param {string[]} classList
 * @param {Entry[]} others
 * @param {Entry} renamed
 */
export function isNameTaken(classList, others, renamed) {
  const place = linesOf(classList, [renamed]).findIndex(({ entry }) => entry);
  return (
    others.some(({ name }) => plain(name) === plain(renamed.name)) ||
    (place < classList.length && Boolean(linesOf(classList, others)[place].entry))
  );
}

/**
 * Those who have joined a lesson, under their names on the class list, with only its attempt.
 * @param {Line[]} lines
 * @param {number} lesson
 * @returns {Entry[]}
 */
export const inLesson = (lines, lesson) =>
  lines.flatMap(({ name, entry }) =>
    entry?.seat[0] === lesson
      ? {
          ...entry,
          name,
          attempts: entry.attempts.filter(({ number }) => number === entry.seat[1]),
        }
      : [],
  );

/** @param {Entry[]} entries */
export const handedIn = (entries) => entries.filter(({ attempts }) => attempts.length > 0);

/**
 * By each pupil's first attempt, so that practice does not hide what was hard.
 * @param {Entry[]} entries
 * @returns {HardWord[]} The hardest first, each with what it was most often mistaken for first.
 */
export function hardWords(entries) {
  const firsts = handedIn(entries).map(({ attempts }) => attempts[0]);
  /** @type {Map<number, { pupils: number, others: Map<number, number> }>} */
  const tallies = new Map();
  for (const { row, mistakenFor } of firsts.flatMap(({ missed }) => missed)) {
    const tally = tallies.get(row) ?? { pupils: 0, others: new Map() };
    tallies.set(row, tally);
    tally.pupils++;
    for (const other of new Set(mistakenFor))
      tally.others.set(other, (tally.others.get(other) ?? 0) + 1);
  }
  return [...tallies]
    .map(([row, { pupils, others }]) => ({
      row,
      share: pupils / firsts.length,
      mistakenFor: [...others].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([other]) => other),
    }))
    .sort((a, b) => b.share - a.share || a.row - b.row);
}

/** The names of the first three, but never of the last who finished. @param {Entry[]} entries */
export const podiumOf = (entries) =>
  handedIn(entries)
    .sort((a, b) => byMerit(a.attempts[0], b.attempts[0]))
    .slice(0, -1)
    .slice(0, PODIUM)
    .map(({ name }) => name);
