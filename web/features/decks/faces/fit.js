// Keeps the words on the board readable. Those of the cards being read grow if they must. The rest
// stay inside their cards, however small, until a tap or the focus asks for one.
import { byId } from "../../../ui/dom.js";
import { growClear } from "./grow.js";
import { chooseSizes, labelOf } from "./sizes.js";

/** The second card of a pair is matched the moment it turns, and must still be read. */
const PAIR_MS = 1500;
const ASKED_MS = 4000;

/** The board's size when each resting label was fitted. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();
/** @type {Set<HTMLElement>} */
let matched = new Set();
/** The pair just found, or a card that was asked for. @type {HTMLElement[]} */
let held = [];
let heldTimer = 0;
/** @type {HTMLElement} */
let board;

/**
 * @param {HTMLElement[]} cards
 * @param {number} ms
 */
function hold(cards, ms) {
  held = cards;
  clearTimeout(heldTimer);
  if (cards.length > 0) heldTimer = window.setTimeout(() => show([]), ms);
}

/** @param {HTMLElement[]} cards */
function show(cards) {
  hold(cards, ASKED_MS);
  fit();
}

/** @param {string} state */
const cardsThatAre = (state) => [
  .../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(`[data-state="${state}"]`)),
];

/** At most two: those that are up, unless all are, and those that are held. */
function cardsBeingRead() {
  const up = cardsThatAre("up");
  const showing = held.filter((card) => card.isConnected && card.dataset.state !== "down");
  return [...new Set([...showing, ...(up.length > 2 ? [] : up)])].slice(0, 2);
}

function fit() {
  const worded = [...board.querySelectorAll(".label")].map(
    (label) => /** @type {HTMLElement} */ (label.closest("[data-card]")),
  );
  if (worded.length === 0) return;
  const read = cardsBeingRead();
  const table = board.getBoundingClientRect();
  const size = `${table.width}×${table.height}`;
  const stale = worded.filter((card) => read.includes(card) || fitted.get(labelOf(card)) !== size);
  for (const card of stale) fitted.set(labelOf(card), read.includes(card) ? "" : size);

  const tight = chooseSizes(stale, "readable");
  // Face up, a grown label would hide the very cards that it is to be compared with.
  const mayGrow = cardsThatAre("open").length === 0;
  const inside = tight.filter((card) => !(mayGrow && read.includes(card)));
  const tooFull = chooseSizes(inside, "readable loose");
  const growing = read.filter((card) => (mayGrow ? tight : tooFull).includes(card));
  const small = tooFull.filter((card) => !read.includes(card));
  for (const card of chooseSizes(small, "loose")) labelOf(card).classList.add("cramped");
  if (growing.length > 0) growClear(read, growing, table);
}

function followStates() {
  const now = cardsThatAre("matched");
  const found = now.filter((card) => !matched.has(card));
  matched = new Set(now);
  const isPair = found.length === 2;
  if (isPair || cardsThatAre("up").length > 0) hold(isPair ? found : [], PAIR_MS);
  fit();
}

/** @param {Event} event */
function ask({ type, target }) {
  const card = /** @type {HTMLElement} */ (target).closest("button");
  // A finger's focus is followed by its click, and a click on an open card picks it.
  const isAsked =
    type === "click" ? card?.dataset.state !== "open" : card?.matches(":focus-visible");
  if (card && isAsked && labelOf(card)?.matches(".loose:not(.grown)")) show([card]);
}

/** From the first face with words on, follows every change to the board. */
export function fitLabels() {
  if (board) return;
  board = byId("board");
  new MutationObserver(followStates).observe(board, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-state"],
  });
  new ResizeObserver(fit).observe(board);
  for (const type of ["click", "focusin"]) board.addEventListener(type, ask, { capture: true });
}
