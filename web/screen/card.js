import { words } from "../words/language.js";
import { faceName, suitAndNumber } from "../words/phrases.js";
import { PICTURES } from "../words/pictures.js";
import { fill, html, setAttributes, symbol } from "./dom.js";
import { flip, shine } from "./motion.js";

/** @import { Card } from "../engine/engine.js" */

/** @param {string} face */
function drawingOf(face) {
  const parts = suitAndNumber(face);
  if (parts) return [symbol(`suit-${parts[0]}`), html("span", { class: "number" }, parts[1])];
  if (face in PICTURES) return [html("span", { class: "picture" }, PICTURES[face][0])];
  return [html("span", { class: "letter" }, face === "JOKER" ? "J" : face)];
}

/**
 * @param {HTMLElement} element
 * @param {Card} card
 * @param {string} place Its row and column, in words.
 * @param {string | undefined} mark
 */
export function drawCard(element, { state, face }, place, mark) {
  if (element.dataset.face !== face) {
    fill(element, ...(face ? drawingOf(face) : []));
    flip(element);
  }
  if (state === "matched" && element.dataset.state !== state) shine(element);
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
