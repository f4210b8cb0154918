// What a worksheet has above its words: title lines and a heading row.
import { countsByOnes } from "./columns.js";
import { roleOf, termOf } from "./heading-words.js";
import { holdsForMost } from "./separators.js";
import { columnsOf, filled, plain, shapeOfColumn, standsOut } from "./shapes.js";

const LESSON = /^(unit|lesson|chapter|week|day|part|program) ?\d|^第.+[課回章週]/;
const SECTION = /^(【.*】|<.*>|[■◆●#]+ ?\p{L}.*)$/u;

/** How many different things its cells would mean as headings. @param {string[]} row */
const countTerms = (row) => new Set(row.map(termOf).filter(Boolean)).size;

/** By its words alone. @param {string[]} row */
function isHeading(row) {
  const cells = filled(row);
  return countTerms(cells) >= 2 || (roleOf(cells[0]) === "count" && cells.length > 2);
}

/**
 * By its words, or because it has no number where the rows under it do.
 * @param {string[][]} rows
 */
export function startsWithHeading([first, ...rest]) {
  if (!first) return false;
  if (isHeading(first)) return true;
  const [column] = columnsOf(rest);
  const isNumbered = filled(rest[0] ?? []).length > 2 && shapeOfColumn(rest, column) === "number";
  const isOneOfThem = /\d/.test(plain(first[column]));
  return isNumbered && !isOneOfThem && (Boolean(first[column]) || countsByOnes(rest, column));
}

/**
 * A few plain words, which stand out from the rows below or hold one that headings use.
 * @param {string[][]} rows
 */
export function mayStartWithHeading([first, ...rest]) {
  const cells = filled(first);
  const isPlain = (/** @type {string} */ cell) =>
    /^(?=.*\p{L})[^[\p{Extended_Pictographic}]{1,40}$/u.test(cell);
  if (cells.length < 2 || !cells.every(isPlain)) return false;
  return standsOut(first, rest) || (cells.some(termOf) && !cells.every(termOf));
}

/** @param {string[]} row */
const namesLesson = (row) => LESSON.test(plain(filled(row)[0]));

/**
 * How many rows at the top are a title: those above a heading that are unlike the words below it, a
 * lesson's name, or a few single cells above a list in which every row has more.
 * @param {string[][]} rows
 */
export function countTitleRows(rows) {
  const widths = rows.map((row) => filled(row).length);
  const heading = rows.slice(0, 5).findIndex(isHeading);
  const body = rows.slice(heading + 1);
  /** @type {(row: string[], index: number) => boolean} */
  const isTitle = (row, index) =>
    widths[index] < widths[heading] ||
    namesLesson(row) ||
    (body.length > 0 && standsOut(row, body) && standsOut(rows[heading], body));
  if (heading >= 0 && rows.slice(0, heading).every(isTitle)) return heading;
  if (rows.length > 2 && widths[0] > 1 && rows.findLastIndex(namesLesson) === 0) return 1;
  const singles = widths.findIndex((width) => width > 1);
  const areTitles = singles > 0 && singles <= 3 && rows.length > 2 * singles;
  return areTitles && !widths.includes(1, singles) ? singles : 0;
}

/**
 * A line such as `Lesson 2` or `【動物】` among pairs is no card.
 * @param {string[][]} body
 */
export function withoutSections(body) {
  /** @param {string[]} row */
  const isSection = (row) =>
    filled(row).length === 1 && (namesLesson(row) || SECTION.test(plain(filled(row)[0])));
  const rest = body.filter((row) => !isSection(row));
  return holdsForMost(rest, (row) => filled(row).length > 1) ? rest : body;
}

/**
 * A long sheet may have its heading again on each page, under that page's own title.
 * @param {string[][]} body
 * @param {string[]} heading
 */
export function withoutRepeats(body, heading) {
  const text = filled(heading).join();
  const isRepeat = (/** @type {string[]} */ row = []) => text !== "" && filled(row).join() === text;
  const isTitle = (/** @type {string[]} */ row) => filled(row).length === 1 || namesLesson(row);
  return body.filter(
    (row, index) => !isRepeat(row) && !(isRepeat(body[index + 1]) && isTitle(row)),
  );
}
