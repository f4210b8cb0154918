// What the cards of a deck, and the engine's own pictures, look like and are called.

import { readAloud } from "../../../platform/speech.js";
import { node } from "../../../ui/dom.js";
import { pictureOf } from "../built-in/pictures.js";
import { isText } from "../deck.js";
import { fingerprint } from "../fingerprint.js";
import { pictureName, sideName } from "../names.js";
import { canDraw } from "./emoji.js";
import { fitLabels } from "./fit.js";
import { rubyParts } from "./ruby.js";
import { languageOf, sideOf } from "./sides.js";

/** @import { Deck, Side } from "../deck.js" */
/** @import { Card } from "./sides.js" */

/** Japanese has no spaces. A run longer than this is a phrase, which may break between its words. */
const LONGEST_WORD = 8;
const JAPANESE = /[\p{sc=Han}\p{sc=Katakana}]/u;

/** @param {string} text */
function withBreaks(text) {
  if (text.length <= LONGEST_WORD || !JAPANESE.test(text)) return [text];
  return [...new Intl.Segmenter("ja", { granularity: "word" }).segment(text)].flatMap(
    // Not before hiragana, which mostly ends the word before it.
    ({ segment, index }) =>
      index > 0 && JAPANESE.test(segment) ? [node("wbr"), segment] : segment,
  );
}

/**
 * A side as it shows on a card, in a list and on paper.
 * @param {Side} side
 * @returns {(Node | string)[]}
 */
export function drawSide(side, alt = "") {
  if (!isText(side)) return [node("img", { src: side.photo, alt, draggable: "false" })];
  const picture = pictureOf(side);
  if (picture && !canDraw(side)) return [pictureName(picture)];
  return rubyParts(side).flatMap(({ base, reading }) =>
    reading ? node("ruby", {}, base, node("rt", {}, reading)) : withBreaks(base),
  );
}

/**
 * @param {Side} side
 * @param {boolean} isNamed Whether a picture has its name beside it.
 * @param {string} [lang]
 */
function drawFace(side, isNamed, lang) {
  if (!isText(side)) return node("span", { class: "face photo" }, ...drawSide(side));
  const picture = pictureOf(side);
  if (picture && canDraw(side)) {
    const name = pictureName(picture);
    // Japanese letters are an em wide, and Latin ones a little over half that.
    const caption = node("small", {}, name);
    caption.style.setProperty("--ems", `${name.length * (name === picture.en ? 0.64 : 1)}`);
    const emoji = node("span", {}, side);
    return node("span", { class: "face picture", translate: "no" }, emoji, isNamed && caption);
  }
  const label = node(
    "span",
    { class: "label", lang, dir: "auto" },
    node("span", {}, ...drawSide(side)),
  );
  fitLabels();
  return node("span", { class: "face words", translate: "no" }, label);
}

/** @param {Deck | null} [deck] None with `faces=pictures`. */
export const facesOf = (deck) => ({
  /** Its `data-face`. @param {Card} card */
  id(card) {
    const { side } = sideOf(deck, card);
    if (!deck) return `${card.face}`;
    return isText(side) ? side : `photo-${fingerprint(side.photo)}`;
  },

  /** @param {Card} card */
  name: (card) => sideName(sideOf(deck, card).side, card.number ?? 0),

  /** @param {Card} card */
  label(card) {
    const { side } = sideOf(deck, card);
    if (!isText(side) || pictureOf(side)) return sideName(side, card.number ?? 0);
    // A control's name must hold the words that show on it: both kanji and readings.
    return rubyParts(side)
      .map(({ base, reading = "" }) => base + reading)
      .join("");
  },

  /** @param {Card} card */
  turned: (card) => readAloud(deck, card),

  /** @param {Card} card */
  draw(card) {
    const { side, partner, given } = sideOf(deck, card);
    // Where the partner is a word, the picture's name would give the answer away.
    return drawFace(side, side === partner, isText(side) ? languageOf(side, given) : undefined);
  },
});
