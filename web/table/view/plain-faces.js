// The owner's cards: a suit and two digits, or a letter.
import { node, symbol } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { Faces, Shown } from "../table.js" */

/** @param {Shown} card */
const twoDigits = ({ number }) => `${number}`.padStart(2, "0");

/**
 * @param {Shown} card
 * @param {string} number As it should be read.
 */
export function playingCardName({ kind, face }, number) {
  const { suits, playingCard, joker } = words.board;
  if (kind === "letter") return `${face}`;
  return kind === "joker"
    ? joker
    : playingCard(suits[/** @type {keyof typeof suits} */ (kind)], number);
}

/** @type {Faces} */
export const plainFaces = {
  id: ({ face }) => `${face}`,
  name: (card) => playingCardName(card, `${card.number}`),
  label: (card) => playingCardName(card, twoDigits(card)) + (card.kind === "joker" ? " J" : ""),
  draw(card) {
    const { kind, face } = card;
    if (kind === "letter") return node("span", { class: "face letter" }, face);
    if (kind === "joker") return node("span", { class: "face letter joker" }, "J");
    return node("span", { class: `face plain ${kind}` }, symbol(`${kind}`), twoDigits(card));
  },
};
