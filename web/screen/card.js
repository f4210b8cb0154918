import { words } from "../words/language.js";
import { faceName } from "../words/phrases.js";
import { PICTURES } from "../words/pictures.js";
import { fill, html, setAttributes } from "./dom.js";
import { drawPlayingCard } from "./playing-card.js";

/** @import { Card } from "../engine.js" */

/** @param {string} face */
function drawingOf(face) {
  if (face in PICTURES) return html("span", { class: "face picture" }, PICTURES[face][0]);
  return face.length === 1 ? html("span", { class: "face letter" }, face) : drawPlayingCard(face);
}

/**
 * @param {HTMLElement} element
 * @param {Card} card
 * @param {string} place Its row and column, in words.
 * @param {string | undefined} mark
 */
export function drawCard(element, { state, face }, place, mark) {
  if (element.dataset.face !== face) fill(element, face && drawingOf(face));
  setAttributes(element, {
    "data-state": state,
    "data-face": face,
    "data-mark": mark,
    "aria-disabled": state === "matched",
    "aria-label": [place, words.board[state], face && faceName(face)]
      .filter(Boolean)
      .join(words.comma),
  });
}
