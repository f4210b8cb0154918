// Sets the words on the board in the sizes that they share.
import { READABLE, READABLE_WITH_RUBY } from "../../../household/decks/index.js";
import { measure } from "./measure.js";
import { largestType, sharedSizes } from "./type.js";

/** In rem. */
const SMALLEST = 0.44;
/** Of a card's shorter side: the largest type, and what label.css leaves round a label. */
const [LARGEST, MARGIN] = [0.7, 0.1];
const SHRINK = 0.92;
/** Between the two sizes, where all the words show at once. */
const MOST_CONTRAST = 1.6;

/** @param {Element} card */
export const labelOf = (card) => /** @type {HTMLElement} */ (card.querySelector(".label"));
/** @param {Element} card */
export const faceOf = (card) => /** @type {HTMLElement} */ (card.querySelector(".face"));

/** @param {Element} card */
function overflows(card) {
  const { scrollWidth, offsetHeight, clientWidth } = labelOf(card);
  return scrollWidth > clientWidth || offsetHeight > faceOf(card).clientHeight;
}

/**
 * @param {HTMLElement[]} cards
 * @param {number} size
 * @param {string} manner The labels' class.
 * @returns Those whose text does not fit so.
 */
function set(cards, size, manner) {
  for (const label of cards.map(labelOf)) {
    label.className = `label ${manner}`;
    label.style.cssText = `font-size: ${size}px`;
    delete label.dataset.number;
  }
  return cards.filter(overflows);
}

/** The type of one game's words, on cards of one size. It never depends on which are up. */
export class Type {
  #large = 0;
  #small = 0;
  #least = 0;
  #tiny = 0;
  #smallest = 0;

  /**
   * @param {string[]} texts All that were dealt.
   * @param {HTMLElement} card Any that shows one.
   */
  constructor(texts, card) {
    const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    // Scattered cards are drawn smaller than they are laid out.
    const scale = Number(getComputedStyle(card).getPropertyValue("--scale")) || 1;
    const rem = Math.max(16, fontSize) / scale;
    const measured = texts.map(measure);
    const least = rem * (measured.some((text) => text.hasReading) ? READABLE_WITH_RUBY : READABLE);
    const { clientWidth, clientHeight } = faceOf(card);
    const shorter = Math.min(clientWidth, clientHeight);
    const room = {
      width: clientWidth - MARGIN * shorter - 4,
      height: clientHeight - MARGIN * shorter - 1,
    };
    const bounds = { least, most: Math.max(least, LARGEST * shorter) };
    const { small, large } = sharedSizes(measured.map((text) => largestType(text, room, bounds)));
    const calm = card.closest(".face-up") ? MOST_CONTRAST * small : large;
    [this.#large, this.#small, this.#least] = [Math.min(large, calm), small, least];
    [this.#tiny, this.#smallest] = [least, rem * SMALLEST];
  }

  /** With no word broken. Each of these returns the cards that it does not suit. @param {HTMLElement[]} cards */
  setWhole(cards) {
    const smaller = set(cards, this.#large, "readable");
    let tight = set(smaller, this.#small, "readable");
    // The page's font may be a little wider than was measured.
    while (tight.length > 0 && this.#small > this.#least) {
      this.#small = Math.max(this.#least, SHRINK * this.#small);
      tight = set(smaller, this.#small, "readable");
    }
    return tight;
  }

  /** With lines that break inside words. @param {HTMLElement[]} cards */
  setLoose = (cards) => set(cards, this.#least, "readable loose");

  /** Too small to read, until a card is asked for. @param {HTMLElement[]} cards */
  setTiny(cards) {
    while (set(cards, this.#tiny, "loose").length > 0 && this.#tiny > this.#smallest)
      this.#tiny *= SHRINK;
    return cards.filter(overflows);
  }
}
