// Which columns of a class list hold its numbers, names and readings.
import { hasKanji, isKana, plain, withNumberFirst } from "./names.js";

/**
 * Columns from 0. A name or a reading may be split over two.
 * @typedef {{ number: number[], name: number[], reading: number[] }} Columns
 */

/** Within each, the likelier comes first. */
const HEADINGS = {
  number:
    "出席番号 しゅっせきばんごう 番 番号 ばんごう no # number classnumber rollnumber 学籍番号",
  name: `児童氏名 生徒氏名 児童生徒氏名 氏名 名前 なまえ お名前 児童名 生徒名 姓名 氏名漢字 漢字氏名
    studentname pupilname fullname name names student students pupil pupils 児童 生徒`,
  family: "姓 氏 名字 苗字 lastname surname familyname last",
  given: "名 下の名前 firstname givenname forename first",
  reading: `ふりがな よみがな よみ 読み 読み方 読み仮名 かな 氏名かな かな氏名 氏名ふりがな
    reading furigana kana`,
  familyReading: "せい 姓かな 姓ふりがな 姓よみ",
  givenReading: "めい 名かな 名ふりがな 名よみ",
};

const NOT_A_NAME = /^(男|女|男子|女子|おとこ|おんな|m|f|male|female|boy|girl|[a-z]組?)$/;
/** In Japanese a family name or a given name is seldom longer, and a whole one seldom shorter. */
const HALF_A_NAME = 3;

/** @param {string[]} row @param {keyof typeof HEADINGS} kind @returns {number[]} One at most. */
function headed(row, kind) {
  const cells = row.map((cell) => plain(cell) || cell);
  const found = HEADINGS[kind].split(/\s+/).find((heading) => cells.includes(heading));
  return found ? [cells.indexOf(found)] : [];
}

/** Those that a row names, if it is a heading. @param {string[]} row @returns {Columns} */
function headedColumns(row) {
  /** @type {(whole: keyof typeof HEADINGS, halves: (keyof typeof HEADINGS)[]) => number[]} */
  function wholeOrHalves(whole, halves) {
    const [one, two] = [headed(row, whole), halves.flatMap((half) => headed(row, half))];
    // Beside 名字, 名前 is the given name.
    return two.length === 2 ? two : [...one, ...two].sort((a, b) => a - b);
  }
  return {
    number: headed(row, "number"),
    name: wholeOrHalves("name", ["family", "given"]),
    reading: wholeOrHalves("reading", ["familyReading", "givenReading"]),
  };
}

/** Its words may be in cells, or only spaced. @param {string[]} row */
export const isHeading = (row) =>
  [row, row.join(" ").split(/\s+/)].some((cells) => {
    const { name, number } = headedColumns(cells);
    return name.length + number.length > 0 && !cells.some((cell) => /^\d+$/.test(cell));
  });

/** @param {string[]} cells @param {(cell: string) => unknown} holds */
const most = (cells, holds) => 2 * cells.filter(holds).length > cells.length;

/** Unlike a year, a class or a sex. @param {string[]} cells */
const areVaried = (cells) => cells.length < 4 || 3 * new Set(cells).size > cells.length;

/** @param {string} cell */
function isName(cell) {
  const { name } = withNumberFirst(cell);
  return /^\p{L}[^\d@/_]*( \d{1,3})?$/u.test(name) && !NOT_A_NAME.test(plain(name));
}

/** @param {string} cell */
const isNumber = (cell) => /^\d{1,4}(-\d{1,2}){0,2}(番|\.)?$/.test(cell.normalize("NFKC"));

/** @param {string} cell */
const isLowerCase = (cell) => /^[a-z.]+$/.test(cell);

/** @param {string} cell */
const isDate = (cell) => /^\d{4}-/.test(cell);

/** @param {string} [cell] */
const kanjiIn = (cell = "") => [...cell].filter(hasKanji).length;

/** Whether two columns hold a name between them. @param {string[]} left @param {string[]} right */
function areHalves(left, right) {
  if (right.length === 0 || most(left, (cell) => /\s/.test(withNumberFirst(cell).name)))
    return false;
  const isShort = (/** @type {string} */ cell) => withNumberFirst(cell).name.length <= HALF_A_NAME;
  if (most(left, hasKanji)) return most(left, isShort) && most(right, isShort);
  if (most(left, isKana)) return most(right, isKana);
  // A password in plain letters has no capital, or has one in the middle.
  return most(right, (cell) => /^(\p{Lu}(\p{Ll}+|\p{Lu}+)[ .'-]*)+$/u.test(cell));
}

/**
 * By the heading as far as it says, and else by what the cells look like.
 * @param {string[]} heading
 * @param {string[][]} body
 * @returns {Columns}
 */
export function guessColumns(heading, body) {
  const named = headedColumns(heading);
  const width = Math.max(0, ...body.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const cells = (/** @type {number} */ column) => body.flatMap((row) => row[column] || []);
  const wordy = columns.filter((at) => most(cells(at), isName) && areVaried(cells(at)));

  /** @param {number | undefined} column */
  function withOtherHalf(column) {
    if (column === undefined) return [];
    const isSplit = wordy.includes(column + 1) && areHalves(cells(column), cells(column + 1));
    return isSplit ? [column, column + 1] : [column];
  }
  const spelled = wordy.filter((column) => most(cells(column), isKana));
  const kanji = wordy.find((column) => most(cells(column), hasKanji));
  // A reading or a user name may come before the name.
  const mayBeOther = spelled.includes(wordy[0]) || most(cells(wordy[0]), isLowerCase);
  const name =
    named.name.length > 0 ? named.name : withOtherHalf(mayBeOther ? (kanji ?? wordy[0]) : wordy[0]);

  const isCounting = (/** @type {string[]} */ found) =>
    most(found, (cell) => isNumber(cell) && !isDate(cell)) && areVaried(found);
  const number = columns.slice(0, name[0]).findLast((column) => isCounting(cells(column)));
  // Notes such as なし are in kana too, but most pupils have none, or it is too short for the name.
  const spellsOut = (/** @type {number} */ at) =>
    2 * cells(at).length > body.length &&
    body.every((row) => !row[at] || plain(row[at]).length >= kanjiIn(row[name[0]]));
  const isReading = (/** @type {number} */ at) =>
    (at === Math.max(...name) + 1 && spellsOut(at)) ||
    (!name.includes(at) && most(cells(at), (cell) => /\s/.test(cell)));
  // Under a heading that was understood, any other column is known to be something else.
  const reading = named.name.length > 0 ? undefined : spelled.find(isReading);
  return {
    name,
    number: named.number.length > 0 || number === undefined ? named.number : [number],
    reading: named.reading.length > 0 ? named.reading : withOtherHalf(reading),
  };
}
