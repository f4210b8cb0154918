import "./sheets.css";
import { html, render } from "lit-html";
import { isText, isWord, titleOf, withReadings } from "../../../household/decks/index.js";
import { screenEvents } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { sideView } from "../faces/side.js";
import { sharedSizes } from "../faces/type.js";

/** @import { Deck, Side } from "../../../household/decks/index.js" */

/** Four by five cards of 45 mm fit both A4 and US Letter. */
const CARDS_A_SHEET = 20;
/** A loose card has no top, and upside down these read as something else. */
const TURNABLE = /^([01689]*[69][01689]*|[018]{2,}|[bdnpquMNWZ])$/;

/**
 * In hundredths of a card. Nothing can be measured on paper, so it goes by the length: one line up to
 * eight letters, then a square of them, with room for the longest word of a language that has spaces.
 * @param {string} text
 */
function letterSize(text) {
  const { length } = [...text];
  const longestWord = Math.max(...text.split(/[^!-\u2fff]/).map((word) => word.length));
  const filling = Math.max(84 / length, Math.min(84 / 8, 71 / Math.sqrt(length)));
  return Math.min(49, filling, Math.max(7, 135 / longestWord));
}

/** @param {Side} side */
const textOf = (side) => (isText(side) ? withReadings(side) : "");

/**
 * @param {Side} side
 * @param {string} given Its language.
 * @param {ReturnType<typeof sharedSizes>} sizes Of the deck's words.
 */
function paperCard(side, given, { small, large }) {
  const text = textOf(side);
  const largest = letterSize(text);
  const shared = largest >= large ? large : small;
  return html`<div class=${TURNABLE.test(text) ? "turnable" : ""}
    .style=${`--size:${isWord(side) ? shared : largest}cqw`}>${sideView(side, given)}</div>`;
}

/** @param {Deck} deck */
function sheetsOf(deck) {
  const { rows, languages } = deck;
  const sizes = sharedSizes(rows.flat().filter(isWord).map(textOf).map(letterSize));
  const cards = rows.flatMap((row) => row.map((side, at) => paperCard(side, languages[at], sizes)));
  const sheets = [];
  while (cards.length > 0) sheets.push(html`<section>${cards.splice(0, CARDS_A_SHEET)}</section>`);
  const key = rows.map(
    (row) =>
      html`<li>${row.map((side, at) => html`<div>${sideView(side, languages[at])}</div>`)}</li>`,
  );
  return html`${sheets}<h1>${words.decks.key(titleOf(deck))}</h1><ol>${key}</ol>`;
}

/** Prints cards to cut out, and then the list as a key. @param {Deck} deck */
export async function printDeck(deck) {
  document.querySelector("#sheets")?.remove();
  const sheets = Object.assign(document.createElement("div"), { id: "sheets" });
  render(sheetsOf(deck), sheets);
  document.body.append(sheets);
  // Not at "afterprint", which phones fire while they are still making the pages.
  screenEvents.addEventListener("toggle", () => sheets.remove(), { once: true });
  await Promise.allSettled([...sheets.querySelectorAll("img")].map((image) => image.decode()));
  print();
}
