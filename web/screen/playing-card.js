import { html, symbol } from "./dom.js";

/** "S07" or "JOKER". @param {string} face */
export function drawPlayingCard(face) {
  if (face === "JOKER") return html("span", { class: "face letter" }, "J");
  const suit = `suit-${face[0]}`;
  return html("span", { class: `face ${suit}` }, symbol(suit), face.slice(1));
}
