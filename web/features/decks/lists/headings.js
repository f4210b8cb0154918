// What a worksheet has above its words: title lines and a heading row.

/** Each group means one thing. Two from a group, such as `表,front`, are a pair to learn. */
const HEADINGS = [
  "front 表 おもて 表面",
  "back 裏 うら 裏面",
  "japanese 日本語 にほんご 和訳 日本語訳",
  "english 英語 えいご 英訳",
  "french フランス語",
  "german ドイツ語",
  "spanish スペイン語",
  "chinese 中国語",
  "korean 韓国語",
  "word words vocabulary expression 単語 英単語 ことば 言葉 語句",
  "term terms 用語",
  "meaning 意味 いみ",
  "definition 定義 説明",
  "translation 訳",
  "question 問題 もんだい 質問 式",
  "answer 答え こたえ 答 解答",
  "kanji 漢字 かんじ",
  "reading kana 読み よみ 読み方 よみがな ふりがな",
].map((group) => group.split(" "));

const NUMBER_HEADING = /^(no\.?|#|id|number|番号)$/;

/** @param {string} cell */
export const plain = (cell = "") => cell.normalize("NFKC").toLowerCase();

/** @param {string[]} row */
export const filled = (row) => row.filter(Boolean);

/** @param {string[]} row */
export function isHeading(row) {
  const cells = filled(row).map(plain);
  const meanings = cells.map((cell) => HEADINGS.findIndex((group) => group.includes(cell)));
  const known = new Set(meanings.filter((meaning) => meaning >= 0)).size;
  return known >= 2 || (NUMBER_HEADING.test(cells[0]) && (known === 1 || cells.length > 2));
}

/**
 * How many rows at the top are a title: the short ones above a heading, or else a few single
 * cells above a list in which every row has more.
 * @param {string[][]} rows
 */
export function countTitleRows(rows) {
  const widths = rows.map((row) => filled(row).length);
  const heading = rows.slice(0, 5).findIndex(isHeading);
  if (heading >= 0 && widths.slice(0, heading).every((width) => width < widths[heading])) {
    return heading;
  }
  const singles = widths.findIndex((width) => width > 1);
  const isTitle = singles > 0 && singles <= 3 && rows.length > 2 * singles;
  return isTitle && !widths.includes(1, singles) ? singles : 0;
}

/** A heading is a few plain words. @param {string[]} row */
export const mayBeHeading = (row) =>
  filled(row).length > 1 &&
  filled(row).every((cell) => /^(?=.*\p{L})[^[\p{Extended_Pictographic}]{1,40}$/u.test(cell));

/** @param {string} cell */
export const isNumberHeading = (cell) => NUMBER_HEADING.test(plain(cell));

/** @param {string} cell */
export const isReadingHeading = (cell) => HEADINGS.at(-1)?.includes(plain(cell));
