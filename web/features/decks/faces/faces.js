// What the cards of a deck, and the engine's own pictures, look like and are called.

import {
  fingerprint,
  isText,
  isWord,
  pictureName,
  pictureOf,
  rubyParts,
  shortRow,
  sideName,
} from "../../../household/decks/index.js";
import { node, svgNode } from "../../../ui/dom.js";
import { language } from "../../../words/language.js";
import { canDraw } from "./emoji.js";
import { fitLabels } from "./fit.js";
import { readCard } from "./read-aloud.js";
import { drawSide } from "./side.js";
import { sideOf } from "./sides.js";
import "./label.css";
import "./whole-pair.css";

/** @import { Deck, Side } from "../../../household/decks/index.js" */
/** @import { Card } from "./sides.js" */

const LOUDSPEAKER = "M3 9.5h3.5l5-4v13l-5-4H3zM15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12";

function drawLoudspeaker() {
  const art = { class: "stroked", viewBox: "0 0 24 24", "aria-hidden": true };
  return node(
    "span",
    { class: "face faces-sound" },
    svgNode("svg", art, svgNode("path", { d: LOUDSPEAKER })),
  );
}

/**
 * @param {Side} side
 * @param {boolean} isNamed Whether a picture has its name beside it.
 * @param {string} given
 */
function drawFace(side, isNamed, given) {
  if (!isText(side)) return node("span", { class: "face faces-photo" }, drawSide(side));
  const picture = pictureOf(side);
  if (picture && canDraw(side)) {
    const name = pictureName(picture);
    // Japanese letters are an em wide, and Latin ones a little over half that.
    const caption = node("small", {}, name);
    caption.style.setProperty("--ems", `${name.length * (name === picture.en ? 0.64 : 1)}`);
    const emoji = node("span", {}, side);
    return node(
      "span",
      { class: "face faces-picture", translate: "no" },
      emoji,
      isNamed && caption,
    );
  }
  const label = node("span", { class: "label" }, drawSide(side, given));
  return node("span", { class: "face faces-words", translate: "no" }, label);
}

/** The engine's own pictures are named where they cannot be drawn, and few names are longer. */
const LONG_NAME = "strawberry";

/** @param {Side} side */
function textOn(side) {
  if (!isText(side)) return [];
  const picture = pictureOf(side);
  return picture ? pictureName(picture) : side;
}

/** @type {{ deck: unknown, rows: string } | undefined} */
let prepared;

/**
 * @param {Deck | null | undefined} deck
 * @param {number[]} dealtRows
 */
function prepare(deck, dealtRows) {
  const rows = `${dealtRows} ${language}`;
  if (prepared?.deck === deck && prepared?.rows === rows) return;
  prepared = { deck, rows };
  const sides = dealtRows.flatMap((row) => deck?.rows[row - 1] ?? []);
  const texts = (sides.some(isWord) ? sides.filter(isWord) : sides).flatMap(textOn);
  fitLabels(deck ? texts : [LONG_NAME]);
}

/**
 * @param {Deck} deck
 * @param {number} number Of the row.
 */
function drawPair({ rows, languages }, number) {
  const row = rows[number - 1];
  if (!row.some(isWord)) return undefined;
  const sides = shortRow(row).map((side, at) => node("p", {}, drawSide(side, languages[at])));
  return node("div", { class: "whole-pair", translate: "no" }, ...sides);
}

/**
 * @param {Deck | null} [deck] None with `faces=pictures`.
 * @param {{ spoken?: number }} [round] The column that is only heard until it is matched.
 */
export const facesOf = (deck, { spoken } = {}) => ({
  isWordy: deck?.rows.some((row) => row.some(isWord)),

  /** @param {{ dealtRows: number[] }} view */
  prepare: ({ dealtRows }) => prepare(deck, dealtRows),

  /** @param {Card[]} pair */
  together: ([{ number = 0 }]) => (deck ? drawPair(deck, number) : undefined),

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
    if (!isWord(side)) return sideName(side, card.number ?? 0);
    // A control's name must hold the words that show on it: both kanji and readings.
    return rubyParts(side)
      .map(({ base, reading = "" }) => base + reading)
      .join("");
  },

  /** @param {Card} card */
  turned(card) {
    const { side, given, column } = sideOf(deck, card);
    if (spoken === undefined || column === spoken) readCard(side, given, column === spoken);
  },

  /** @param {Card} card */
  draw(card) {
    const { side, partner, given, column } = sideOf(deck, card);
    if (column === spoken && card.state !== "matched") return drawLoudspeaker();
    // Where the partner is a word, the picture's name would give the answer away.
    return drawFace(side, side === partner, given);
  },
});
