import { fill, setAttributes } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/**
 * @param {HTMLElement} element
 * @param {import("../../engine/engine.js").Card} card
 * @param {import("../table.js").Faces} faces
 * @param {string} place Its row and column, in words.
 * @param {string | undefined} mark
 */
export function drawCard(element, card, faces, place, mark) {
  const { state, taker } = card;
  const shows = state !== "down";
  fill(element, shows && faces.draw(card));
  const label = [place, words.board[state], shows && (faces.label ?? faces.name)(card)];
  setAttributes(element, {
    "data-state": state,
    "data-face": shows && faces.id(card),
    "data-taker": taker !== undefined && taker + 1,
    "data-mark": mark,
    "aria-disabled": state === "matched",
    "aria-label": label.filter(Boolean).join(words.comma),
  });
}
