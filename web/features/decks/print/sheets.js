import { node } from "../../../ui/dom.js";
import { modalEvents } from "../../../ui/legacy/modal.js";
import { words } from "../../../words/language.js";
import { isText } from "../deck.js";
import { drawSide } from "../faces/faces.js";
import { withReadings } from "../faces/ruby.js";
import { titleOf } from "../names.js";

/** @import { Deck, Side } from "../deck.js" */

/** Four by five cards of 45 mm fit both A4 and US Letter. */
const CARDS_A_SHEET = 20;

/**
 * In millimetres. Nothing can be measured on paper, so it goes by the length: one line up to eight
 * letters, then a square of them, with room for the longest word of a language that has spaces.
 * @param {string} text
 */
function letterSize(text) {
  const { length } = [...text];
  const longestWord = Math.max(...text.split(/[^!-\u2fff]/).map((word) => word.length));
  const filling = Math.max(38 / length, Math.min(38 / 8, 32 / Math.sqrt(length)));
  return Math.min(22, filling, Math.max(3, 62 / longestWord));
}

/** @param {Side} side */
function paperCard(side) {
  const card = node("div", { dir: "auto" }, node("span", {}, ...drawSide(side)));
  if (isText(side)) card.style.fontSize = `${letterSize(withReadings(side))}mm`;
  return card;
}

/** @param {Deck} deck */
function sheetsOf(deck) {
  const cards = deck.rows.flat().map(paperCard);
  const sheets = [];
  while (cards.length > 0) sheets.push(node("section", {}, ...cards.splice(0, CARDS_A_SHEET)));
  const key = deck.rows.map((row) =>
    node("li", {}, ...row.map((side) => node("span", { dir: "auto" }, ...drawSide(side)))),
  );
  const heading = node("h1", {}, words.decks.key(titleOf(deck)));
  return node("div", { id: "sheets" }, ...sheets, heading, node("ol", {}, ...key));
}

/** Prints cards to cut out, and then the list as a key. @param {Deck} deck */
export async function printDeck(deck) {
  document.querySelector("#sheets")?.remove();
  const sheets = sheetsOf(deck);
  document.body.append(sheets);
  // Not at "afterprint", which phones fire while they are still making the pages.
  modalEvents.addEventListener("toggle", () => sheets.remove(), { once: true });
  await Promise.allSettled([...sheets.querySelectorAll("img")].map((image) => image.decode()));
  print();
}
