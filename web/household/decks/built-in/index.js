// The decks that `deck=NAME` deals. A deal number must always give the same game, so no row here
// may change, move, or be added: make a new deck instead.
import { words } from "../../../words/language.js";
import { toKatakana } from "./kana.js";
import { PICTURES, THEMES } from "./pictures.js";
import { SCHOOL_THEMES } from "./school.js";

/** @import { Deck, Row } from "../deck.js" */
/** @import { Picture } from "./pictures.js" */

/**
 * @typedef {object} BuiltIn
 * @property {string} id
 * @property {string[]} cover Two short sides that stand for it.
 * @property {number} pairs
 * @property {() => Promise<string[][]>} load
 */

const KANA =
  "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";

/** Sides that a voice would misread, and how to say them. @type {Map<string, string>} */
const spoken = new Map();

/** @param {string} side */
export const spokenAs = (side) => spoken.get(side);

/**
 * @param {string} id
 * @param {string[][]} rows
 * @returns {BuiltIn}
 */
const listed = (id, rows, cover = rows[0]) => ({
  id,
  cover,
  pairs: rows.length,
  load: async () => rows,
});

/**
 * A long text, which other links do not wait for. A line is `front/back/front as said/back as said`.
 * @param {string} id
 * @param {number} pairs
 * @param {string[]} cover
 * @param {() => Promise<{ default: string }>} text
 * @returns {BuiltIn}
 */
function written(id, pairs, cover, text) {
  const load = async () =>
    (await text()).default.split("\n").map((line) => {
      const [front, back, ...said] = line.split("/");
      if (said[0]) spoken.set(front, said[0]);
      if (said[1]) spoken.set(back, said[1]);
      return [front, back];
    });
  return { id, cover, pairs, load };
}

/** @param {Picture[]} pictures */
const twins = (pictures) => pictures.map(({ emoji }) => [emoji, emoji]);

/** @param {Picture[]} pictures */
const english = (pictures) => pictures.map(({ emoji, en }) => [emoji, en]);

/** Not the loanwords, which a child should never see spelled in hiragana. @param {Picture[]} pictures */
const hiragana = (pictures) =>
  pictures.filter(({ ja }) => /^[ぁ-ゖ]+$/.test(ja)).map(({ emoji, ja }) => [emoji, ja]);

/**
 * @param {string} prefix
 * @param {(pictures: Picture[]) => string[][]} rowsOf
 */
const byTheme = (prefix, rowsOf) =>
  Object.entries(THEMES).map(([theme, pictures]) => listed(prefix + theme, rowsOf(pictures)));

/**
 * A row for every two numbers from 1 to `last`.
 * @param {number} last
 * @param {(a: number, b: number) => string[]} row
 */
function table(last, row) {
  const numbers = Array.from({ length: last }, (_, index) => index + 1);
  return numbers.flatMap((a) => numbers.map((b) => row(a, b)));
}

/** Under a picture, only the word is said. @param {[string, string[][]]} theme */
function school([theme, rows]) {
  for (const [cue] of rows) if (cue.includes("\n")) spoken.set(cue, cue.split("\n")[1]);
  const [cue, word] = rows.find(([, english]) => english.length <= 5) ?? rows[0];
  return listed(`english-${theme}`, rows, [cue.split(/\n|曜/)[0], word]);
}

const kana = [...KANA].map((letter) => [letter, toKatakana(letter)]);
const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, letter.toLowerCase()]);
const sums = table(10, (a, b) => [`${a}+${b}`, `${a + b}`]);
const products = table(9, (a, b) => [`${a}×${b}`, `${a * b}`]);

/** @type {{ name: keyof typeof words.builtIn.groups, isFolded?: boolean, decks: BuiltIn[] }[]} */
export const BUILT_IN_GROUPS = [
  {
    name: "pictures",
    decks: [...byTheme("", twins), listed("pictures", twins(PICTURES), ["🌈", "🌈"])],
  },
  {
    name: "words",
    decks: [
      listed("hiragana", hiragana(PICTURES), ["🐱", "ねこ"]),
      listed("english", english(PICTURES), ["🐱", "cat"]),
      listed("kana", kana),
      listed("alphabet", alphabet),
    ],
  },
  {
    name: "english",
    isFolded: true,
    decks: [...Object.entries(SCHOOL_THEMES).map(school), ...byTheme("english-", english)],
  },
  { name: "hiragana", isFolded: true, decks: byTheme("hiragana-", hiragana) },
  {
    name: "numbers",
    decks: [listed("sums", sums, ["3+4", "7"]), listed("kuku", products, ["7×8", "56"])],
  },
  {
    name: "adults",
    decks: [
      written("proverbs", 60, ["花より", "団子"], () => import("./proverbs.js")),
      written("hyakunin-isshu", 100, ["上の句", "下の句"], () => import("./poems.js")),
      written("prefectures", 47, ["岩手", "盛岡"], () => import("./prefectures.js")),
    ],
  },
];

const BY_ID = new Map(BUILT_IN_GROUPS.flatMap(({ decks }) => decks.map((deck) => [deck.id, deck])));

/** @param {string} id */
export const isBuiltIn = (id) => BY_ID.has(id);

/** In the language in use. @param {string} id */
export const builtInTitle = (id) => words.builtIn.titles[id];

/**
 * @param {string} id
 * @returns {Promise<Deck | undefined>}
 */
export async function loadBuiltIn(id) {
  const rows = /** @type {Row[] | undefined} */ (await BY_ID.get(id)?.load());
  return rows && { id, lineage: id, revised: 0, title: "", rows, languages: ["", ""] };
}
