import { fill, node, setAttributes } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import "./turned-card.css";
import "./motion.css";

/**
 * Beside a face it is drawn by the style, so that the card's text stays the face's own.
 * @param {number} number
 * @param {string} state
 */
const numeralOf = (number, state) =>
  node("span", { class: "numeral", "data-number": number }, state === "down" && `${number}`);

/**
 * @param {HTMLElement} element
 * @param {import("../../engine/engine.js").Card} card
 * @param {object} how
 * @param {import("../table.js").Faces} how.faces
 * @param {string} how.place Where it lies, in words.
 * @param {number | false} how.number To print on it.
 * @param {boolean} how.isFaceUp Whether the whole game is.
 * @param {string} [how.mark]
 */
export function drawCard(element, card, { faces, place, number, isFaceUp, mark }) {
  const { state, taker } = card;
  const shows = state !== "down";
  fill(element, shows && faces.draw(card), number !== false && numeralOf(number, state));
  const faceDownName = state === "open" ? "seen" : state;
  const stateName = words.board[isFaceUp ? (state === "up" ? "picked" : state) : faceDownName];
  const label = [place, stateName, shows && (faces.label ?? faces.name)(card)];
  setAttributes(element, {
    "data-state": state,
    "data-face": shows && faces.id(card),
    "data-taker": taker !== undefined && taker + 1,
    "data-mark": mark,
    "aria-disabled": state === "matched",
    "aria-label": label.filter(Boolean).join(words.comma),
  });
}
