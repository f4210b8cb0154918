// Sets each card's text as large as fits. Where that would be too small to read, a turned card's
// label grows over its neighbours instead, and goes back in once its pair has been seen.
import { byId } from "../../../ui/dom.js";
import { spread } from "./spread.js";

/** The least size of a turned card's text, in rem: 14 px. */
const READABLE = 0.875;
/** A reading is never smaller than that either, and its kanji must stand out from it. */
const READABLE_WITH_RUBY = 1.125;
/** For matched cards, and when all are up at once, since none can grow then. */
const SMALLEST = 0.44;
const SEARCH_STEPS = 5;
/** The second card of a pair is matched the moment it turns, and must still be read. */
const PAIR_MS = 1500;
const MARGIN = 4;

/** The board's size when each resting label was fitted. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();
/** @type {Set<HTMLElement>} */
let matched = new Set();
/** The cards of the pair just found. @type {HTMLElement[]} */
let pair = [];
let pairTimer = 0;
/** @type {HTMLElement | undefined} */
let board;

/** @param {Element} card */
const labelOf = (card) => /** @type {HTMLElement} */ (card.querySelector(".label"));

/** @param {Element} card */
function overflows(card) {
  const { scrollWidth, offsetHeight, clientWidth } = labelOf(card);
  return scrollWidth > clientWidth || offsetHeight > card.clientHeight;
}

/**
 * A search by halves, of all the cards in step so that each step lays the page out once.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement[]} turned
 */
function chooseSizes(cards, turned) {
  if (cards.length === 0) return;
  const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // Scattered cards are drawn smaller than they are laid out.
  const scale = Number(getComputedStyle(cards[0]).getPropertyValue("--scale")) || 1;
  const rem = Math.max(16, fontSize) / scale;
  const ranges = cards.map((card) => {
    const readable = card.querySelector("rt") ? READABLE_WITH_RUBY : READABLE;
    const least = rem * (turned.includes(card) ? readable : SMALLEST);
    return [least, Math.max(least, 0.6 * Math.min(card.clientWidth, card.clientHeight))];
  });
  /** @param {(range: number[]) => number} sizeOf */
  const setSizes = (sizeOf) => {
    for (const [index, card] of cards.entries()) {
      labelOf(card).className = turned.includes(card) ? "label turned" : "label";
      labelOf(card).style.cssText = `font-size: ${sizeOf(ranges[index])}px`;
    }
  };
  const middle = (/** @type {number[]} */ [low, high]) => Math.sqrt(low * high);
  for (let step = 0; step < SEARCH_STEPS; step++) {
    setSizes(middle);
    for (const [index, card] of cards.entries()) {
      ranges[index][overflows(card) ? 1 : 0] = middle(ranges[index]);
    }
  }
  setSizes(([low]) => low);
}

/**
 * Makes a label about twice as wide as tall once its lines have broken, and no narrower than its longest word.
 * @param {HTMLElement} label
 * @param {number} widest
 */
function grow(label, widest) {
  label.classList.add("grown");
  const oneLine = label.offsetWidth;
  const area = oneLine * /** @type {HTMLElement} */ (label.firstElementChild).offsetHeight;
  label.style.width = "min-content";
  const width = Math.max(label.offsetWidth, Math.min(oneLine, Math.sqrt(3 * area)));
  label.style.width = `${Math.min(width + 1, widest)}px`;
}

/**
 * @param {HTMLElement[]} turned One or two cards, of any kind.
 * @param {HTMLElement[]} growing Those of them whose words do not fit.
 * @param {DOMRect} table
 */
function growClear(turned, growing, table) {
  // The window below the status bar, and any of the board that has scrolled out of it.
  const { clientWidth, clientHeight } = document.documentElement;
  const start = [Math.min(MARGIN, table.left), byId("stage").getBoundingClientRect().top];
  const end = [
    Math.max(clientWidth - MARGIN, table.right),
    Math.max(clientHeight - MARGIN, table.bottom),
  ];
  for (const card of growing) grow(labelOf(card), clientWidth - 2 * MARGIN);
  const wanted = turned.map((card) => {
    // The card itself is still turning, so its cell says where it is.
    const { x, y, width, height } = /** @type {Element} */ (
      card.parentElement
    ).getBoundingClientRect();
    const fixed = !growing.includes(card);
    const { offsetWidth, offsetHeight } = fixed ? card : labelOf(card);
    const corner = [x + (width - offsetWidth) / 2, y + (height - offsetHeight) / 2];
    return { start: corner, size: [offsetWidth, offsetHeight], fixed };
  });
  const placed = spread(wanted, { start, size: [end[0] - start[0], end[1] - start[1]] });
  for (const card of growing) {
    const index = turned.indexOf(card);
    const shift = placed[index].start.map((at, axis) => `${at - wanted[index].start[axis]}px`);
    labelOf(card).style.translate = shift.join(" ");
  }
}

/**
 * The cards being read: the one or two that are up, or else a pair that was found a moment ago.
 * @param {HTMLElement[]} cards
 */
function turnedOf(cards) {
  const up = cards.filter((card) => card.dataset.state === "up");
  const isNewlyMatched = (/** @type {HTMLElement} */ card) =>
    card.dataset.state === "matched" && !matched.has(card);
  const found = cards.filter(isNewlyMatched);
  matched = new Set(cards.filter((card) => card.dataset.state === "matched"));
  if (up.length > 0 || found.length > 0) pair = found.length === 2 ? found : [];
  if (found.length === 2) {
    clearTimeout(pairTimer);
    pairTimer = window.setTimeout(() => {
      pair = [];
      fit();
    }, PAIR_MS);
  }
  if (up.length > 2) return [];
  return up.length > 0 ? up : pair.filter((card) => matched.has(card));
}

function fit() {
  if (!board) return;
  const cards = [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-card]"))];
  const turned = turnedOf(cards);
  const worded = cards.filter(labelOf);
  if (worded.length === 0) return;
  const table = board.getBoundingClientRect();
  const size = `${table.width}×${table.height}`;
  const stale = worded.filter(
    (card) => turned.includes(card) || fitted.get(labelOf(card)) !== size,
  );
  for (const card of stale) fitted.set(labelOf(card), turned.includes(card) ? "" : size);
  chooseSizes(stale, turned);
  const tooFull = stale.filter(overflows);
  const growing = tooFull.filter((card) => turned.includes(card));
  for (const card of tooFull) labelOf(card).classList.toggle("cramped", !growing.includes(card));
  if (growing.length > 0) growClear(turned, growing, table);
}

/** From the first face with words on, follows every change to the board. */
export function fitLabels() {
  if (board) return;
  board = byId("board");
  new MutationObserver(fit).observe(board, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-state"],
  });
  new ResizeObserver(fit).observe(board);
}
