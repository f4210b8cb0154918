// A deck as two small cards and its title.
import "./cover.css";
import { html } from "lit-html";
import { BUILT_IN_GROUPS, isText, sideName } from "../../../household/decks/index.js";

/** @import { Deck, Side } from "../../../household/decks/index.js" */

const PHOTO = "📷";
/** In full-width letters. */
const WIDEST = 4.5;
const EMOJI = /^\p{Emoji_Presentation}/u;

/** @param {Side} side */
function sampleOf(side) {
  if (!isText(side)) return PHOTO;
  return EMOJI.test(side) ? side.split("\n")[0] : sideName(side, 1);
}

/** The two sides that stand for it. @param {Deck} deck */
export const coverOf = (deck) =>
  BUILT_IN_GROUPS.flatMap(({ decks }) => decks).find(({ id }) => id === deck.id)?.cover ??
  deck.rows[0].map(sampleOf);

/** @param {string} side */
function cardView(side) {
  let [letters, width] = ["", 0];
  for (const { segment } of new Intl.Segmenter().segment(side)) {
    const wider = width + (segment < "\u2700" ? 0.7 : 1);
    if (wider > WIDEST) break;
    [letters, width] = [letters + segment, wider];
  }
  // Drawn, since a browser's smallest font size would crop it.
  const size = Math.min(16, 23 / width);
  return html`<svg viewBox="-13 -16.5 26 33" ?data-emoji=${EMOJI.test(side)} ?data-red=${side.startsWith("♥")}><text font-size=${size}>${letters}</text></svg>`;
}

/** @param {string[]} sides */
export const coverView = (sides) =>
  html`<span class="cover" aria-hidden="true" translate="no">${sides.map(cardView)}</span>`;
