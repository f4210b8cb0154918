// What decks and their sides are called, in the language in use.
import { language, words } from "../../words/language.js";
import { builtInDeck } from "./built-in/index.js";
import { toHiragana } from "./built-in/kana.js";
import { pictureOf } from "./built-in/pictures.js";
import { isText } from "./deck.js";
import { withoutReadings, withReadings } from "./faces/ruby.js";

/** @import { Deck, Side } from "./deck.js" */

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

/** A deck with no title goes by its first words. @param {Deck} deck */
export function titleOf({ id, title, rows }) {
  if (builtInDeck(id))
    return words.decks.builtIn[/** @type {import("./built-in/index.js").BuiltInName} */ (id)];
  const texts = rows.slice(0, 2).flatMap((row) => row.find(isText) ?? []);
  return (
    title ||
    (texts.length > 0 ? `${withoutReadings(texts.join(words.comma))}…` : words.decks.photos)
  );
}

/** @param {string} tag */
export const languageName = (tag) =>
  new Map(Object.entries(words.decks.languages)).get(tag.split("-")[0]) ?? tag;
