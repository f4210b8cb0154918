// What decks and their sides are called, in the language in use.
import { language, words } from "../../words/language.js";
import { builtInTitle, isBuiltIn } from "./built-in/index.js";
import { toHiragana } from "./built-in/kana.js";
import { pictureOf } from "./built-in/pictures.js";
import { clipped, isText } from "./deck.js";
import { LIMITS } from "./limits.js";
import { withoutReadings, withReadings } from "./ruby.js";

/** @import { Deck, Side } from "./deck.js" */

/**
 * Neither a photo nor one of the built-in pictures.
 * @param {Side} side
 * @returns {side is string}
 */
export const isWord = (side) => isText(side) && !pictureOf(side);

/** @param {import("./built-in/pictures.js").Picture} picture */
export const pictureName = ({ ja, en }) => ({ ja, en, "ja-Hira": toHiragana(ja) })[language];

/**
 * As it is said: kanji by their readings, a picture by its name, a photo by its row.
 * @param {Side} side
 * @param {number} row From 1.
 */
export function sideName(side, row) {
  if (!isText(side)) return words.decks.photo(row);
  const picture = pictureOf(side);
  return picture ? pictureName(picture) : withReadings(side);
}

/** Characters of its first words that a deck with no title goes by. */
const FIRST_WORDS = 24;
/** Results hold a title, and one character may take many code units. */
const TITLE_UNITS = 400;

/** @param {Pick<Deck, "lineage" | "title" | "rows">} deck */
export function titleOf({ lineage, title, rows }) {
  if (title) return clipped(title, LIMITS.characters, TITLE_UNITS);
  if (isBuiltIn(lineage)) return builtInTitle(lineage);
  const texts = rows.slice(0, 2).flatMap((row) => row.find(isWord) ?? row.find(isText) ?? []);
  if (texts.length === 0) return words.decks.photos;
  return `${clipped(withoutReadings(texts.join(words.comma)), FIRST_WORDS, TITLE_UNITS)}…`;
}

/** @param {string} tag */
export const languageName = (tag) =>
  new Map(Object.entries(words.decks.languages)).get(tag.split("-")[0]) ?? tag;
