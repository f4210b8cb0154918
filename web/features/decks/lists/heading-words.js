// The words that people head their columns with, and what each says of its column.
import { plain } from "./shapes.js";

/** @typedef {"meaning" | "reading" | "aside" | "count" | "year" | "side"} Role */

/** Each line means one thing. Two words from a line, such as `表,front`, are a pair to learn. @type {Record<Role, string[]>} */
const WORDS = {
  meaning: [
    "meaning meanings 意味 いみ 語義",
    "definition 定義",
    "translation 訳 和訳 日本語訳",
    "answer 答え こたえ 答 解答 正解",
  ],
  reading: [
    "reading kana 読み よみ 読み方 よみかた よみがな ふりがな フリガナ",
    "pronunciation 発音 発音記号 pinyin ピンイン",
  ],
  aside: [
    "pos part speech 品詞",
    "example examples sentence 例 例文 用例",
    "note notes memo メモ 備考",
    "unit lesson chapter 課 単元 章",
    "page ページ",
    "level レベル",
    "check チェック",
  ],
  count: ["no no. # id number 番号 通し番号"],
  year: ["year 年 年号 年代 西暦"],
  side: [
    "front 表 おもて 表面",
    "back 裏 うら 裏面",
    "japanese 日本語 にほんご",
    "english 英語 えいご 英訳 英文 englisch",
    "french フランス語 français",
    "german ドイツ語 deutsch",
    "spanish スペイン語 español",
    "chinese 中国語",
    "korean 韓国語",
    "word words vocabulary expression 単語 英単語 ことば 言葉 語句 熟語 英熟語 見出し語",
    "term terms 用語",
    "description 説明",
    "question 問題 もんだい 質問 式",
    "kanji 漢字 かんじ",
    "event できごと 出来事",
    "person 人物 人名",
    "country 国 国名",
    "capital 首都 県庁所在地",
    "prefecture 都道府県 都道府県名",
  ],
};

/** @typedef {{ role: Role, words: string[] }} Term */

const TERMS = /** @type {Term[]} */ (
  Object.entries(WORDS).flatMap(([role, lines]) =>
    lines.map((line) => ({ role, words: line.split(" ") })),
  )
);

/**
 * What a cell would mean as a heading. `主な意味` and `Meaning (Japanese)` both say "meaning".
 * @param {string} [cell]
 * @returns {Term | undefined}
 */
export function termOf(cell) {
  const parts = plain(cell)
    .replace(/^.{1,10}(?=意味$| meanings?$)/, "")
    .split(/ of |[\s()/・の]/)
    .filter(Boolean);
  const terms = parts.map((part) => TERMS.find(({ words }) => words.includes(part)));
  if (terms.includes(undefined)) return undefined;
  return terms.find((term) => term?.role !== "side") ?? terms[0];
}

/** @param {string} [cell] */
export const roleOf = (cell) => termOf(cell)?.role;
