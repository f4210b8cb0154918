// Readings in brackets: `漢字[かんじ]`.
import { toHiragana } from "./built-in/kana.js";

const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
/** The last of a run of Japanese letters, and a reading. Anki marks where a word starts with a space. */
const RUBY = new RegExp(
  String.raw`((?<=[${JAPANESE}\]］、。]) )?([${JAPANESE}]{1,16})[[［]((?=\p{L})[^[\]［］\n]+)[\]］]`,
  "gu",
);
/** Kanji, with any kana that end the word. */
const LAST_WORD = /[\p{sc=Han}ヶ]+\p{sc=Hiragana}*$/u;

/**
 * Whether a reading has a word's kana in their places, and a sound or more for each kanji.
 * @param {string} reading
 * @param {string} word
 */
function spells(reading, word) {
  if (reading.length > 4 * word.length || !/\p{sc=Han}/u.test(word)) return false;
  const pattern = word.replace(
    /[\p{sc=Han}ヶ]+/gu,
    (kanji) => `.{${kanji.length},${5 * kanji.length}}`,
  );
  return new RegExp(`^${toHiragana(pattern)}$`).test(toHiragana(reading));
}

/**
 * The end of a run that a reading covers: the longest word that it spells, or else the last kanji.
 * @param {string} run
 * @param {string} reading
 * @param {boolean} followsReading Then kana at its start end the word before, as in `飲[の]み水[みず]`.
 */
function baseOf(run, reading, followsReading) {
  const starts = [...run.matchAll(/(?<![\p{sc=Han}ヶ])\p{sc=Han}/gu)].map(({ index }) => index);
  const words = [...(followsReading ? [] : [0]), ...starts].map((start) => run.slice(start));
  return words.find((word) => spells(reading, word)) ?? LAST_WORD.exec(run)?.[0];
}

/**
 * `お茶[ちゃ]` is `お` and then `茶` with its reading; `食べ物[たべもの]` is one part.
 * @param {string} text
 * @returns {{ base: string, reading?: string }[]}
 */
export function rubyParts(text) {
  const parts = [];
  let done = 0;
  for (const { 0: whole, 1: space = "", 2: run, 3: reading, index } of text.matchAll(RUBY)) {
    const base = baseOf(run, reading, done > 0 && index === done && !space);
    if (!base) continue;
    const before = base === run ? "" : space + run.slice(0, -base.length);
    parts.push({ base: text.slice(done, index) + before }, { base, reading });
    done = index + whole.length;
  }
  return [...parts, { base: text.slice(done) }].filter(({ base }) => base);
}

/** The text as it is said. @param {string} text */
export const withReadings = (text) =>
  rubyParts(text)
    .map(({ base, reading }) => reading ?? base)
    .join("");

/** @param {string} text */
export const withoutReadings = (text) =>
  rubyParts(text)
    .map(({ base }) => base)
    .join("");
