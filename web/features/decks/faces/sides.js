// From a card as the engine shows it to a side of a deck, and that side's language.

import { pictureNamed } from "../../../household/decks/index.js";
import { language } from "../../../words/language.js";

/** @import { Deck, Side } from "../../../household/decks/index.js" */
/** @typedef {{ kind?: string, number?: number, face?: string, state?: string }} Card One that is face up. */

/**
 * A card's side, the other side of its row, and the language that the deck gives it.
 * @param {Deck | null | undefined} deck None with `faces=pictures`.
 * @param {Card} card
 */
export function sideOf(deck, { kind, number = 0, face = "" }) {
  if (!deck) {
    const side = pictureNamed(face)?.emoji ?? face;
    return { side, partner: side, given: "", column: 0 };
  }
  const [row, column] = [deck.rows[number - 1], kind === "back" ? 1 : 0];
  return { side: row[column], partner: row[1 - column], given: deck.languages[column], column };
}

/** The likeliest language of each script. @type {[string, RegExp][]} */
const SCRIPTS = [
  ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u],
  ["ko", /\p{sc=Hangul}/u],
  ["ru", /\p{sc=Cyrillic}/u],
  ["ar", /\p{sc=Arabic}/u],
  ["th", /\p{sc=Thai}/u],
  ["en", /\p{sc=Latin}/u],
];

/**
 * @param {string} text
 * @param {string} given The deck's word on it, if any. Sums and emoji are in the page's language.
 */
export const languageOf = (text, given) =>
  given || (SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? language.slice(0, 2));
