// Sets the text of cards as large as fits.
import { READABLE, READABLE_WITH_RUBY } from "../../../household/decks/index.js";

const SMALLEST = 0.44;
const SEARCH_STEPS = 5;

/** @param {Element} card */
export const labelOf = (card) => /** @type {HTMLElement} */ (card.querySelector(".label"));

/** @param {Element} card */
function overflows(card) {
  const { scrollWidth, offsetHeight, clientWidth } = labelOf(card);
  return scrollWidth > clientWidth || offsetHeight > card.clientHeight;
}

/**
 * A search by halves, of all the cards in step so that each step lays the page out once.
 * @param {HTMLElement[]} cards
 * @param {"readable" | "readable loose" | "loose"} manner The labels' class. Loose lines break
 *   inside words, and only then may the text be too small to read.
 * @returns {HTMLElement[]} Those whose text does not fit in that manner.
 */
export function chooseSizes(cards, manner) {
  if (cards.length === 0) return cards;
  const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // Scattered cards are drawn smaller than they are laid out.
  const scale = Number(getComputedStyle(cards[0]).getPropertyValue("--scale")) || 1;
  const rem = Math.max(16, fontSize) / scale;
  const ranges = cards.map((card) => {
    const readable = rem * (card.querySelector("rt") ? READABLE_WITH_RUBY : READABLE);
    if (manner === "loose") return [rem * SMALLEST, readable];
    const largest =
      (manner === "readable" ? 0.6 : 0) * Math.min(card.clientWidth, card.clientHeight);
    return [readable, Math.max(readable, largest)];
  });
  /** @param {(range: number[]) => number} sizeOf */
  const setSizes = (sizeOf) => {
    for (const [index, card] of cards.entries()) {
      labelOf(card).className = `label ${manner}`;
      labelOf(card).style.cssText = `font-size: ${sizeOf(ranges[index])}px`;
    }
  };
  const middle = (/** @type {number[]} */ [low, high]) => Math.sqrt(low * high);
  for (let step = 0; step < SEARCH_STEPS && ranges.some(([low, high]) => low < high); step++) {
    setSizes(middle);
    for (const [index, card] of cards.entries()) {
      ranges[index][overflows(card) ? 1 : 0] = middle(ranges[index]);
    }
  }
  setSizes(([low]) => low);
  return cards.filter(overflows);
}
