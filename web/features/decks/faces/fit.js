// Keeps the words on the board readable. Those of the cards being read grow if they must. The rest
// stay inside their cards, however small, until a tap or the focus asks for one.
import { byId } from "../../../ui/dom.js";
import { growClear } from "./grow.js";
import { faceOf, labelOf, Type } from "./sizes.js";

const ASKED_MS = 4000;

/** Of the game on the table. @type {string[]} */
let texts = [];
/** With the size of board that it is for. @type {{ type: Type, size: string } | undefined} */
let current;
/** @type {HTMLElement | undefined} */
let asked;
let askedTimer = 0;
/** @type {HTMLElement} */
let board;

/** @param {HTMLElement} [card] */
function show(card) {
  asked = card;
  clearTimeout(askedTimer);
  if (card) askedTimer = window.setTimeout(() => show(), ASKED_MS);
  fit();
}

/** @param {string} selector */
const cardsThatAre = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(`.card${selector}`)),
];

/** At most two: one that was asked for, and those that are up, unless all are. */
function cardsBeingRead() {
  const up = cardsThatAre('[data-state="up"]');
  const showing = asked?.isConnected && faceOf(asked)?.clientWidth ? [asked] : [];
  return [...new Set([...showing, ...(up.length > 2 ? [] : up)])].slice(0, 2);
}

/** @param {HTMLElement} card */
function typeFor(card) {
  const size = `${board.clientWidth}×${board.clientHeight} ${board.matches(".numbered")}`;
  if (current?.size !== size) current = { type: new Type(texts, card), size };
  return current.type;
}

function fit() {
  const worded = cardsThatAre(":has(.label)").filter((card) => faceOf(card).clientWidth > 0);
  if (worded.length === 0 || texts.length === 0) return;
  const type = typeFor(worded[0]);
  const read = cardsBeingRead();
  const tight = type.setWhole(worded);
  // Face up, a grown label would hide the very cards that it is to be compared with.
  const mayGrow = cardsThatAre('[data-state="open"]').length === 0;
  const tooFull = type.setLoose(tight.filter((card) => !(mayGrow && read.includes(card))));
  const growing = read.filter((card) => (mayGrow ? tight : tooFull).includes(card));
  const small = tooFull.filter((card) => !read.includes(card));
  for (const card of type.setTiny(small)) labelOf(card).classList.add("cramped");
  if (growing.length > 0) growClear(read, growing, board.getBoundingClientRect());
}

/** @param {Event} event */
function ask({ type, target }) {
  const card = /** @type {HTMLElement} */ (target).closest("button");
  // A finger's focus is followed by its click, and a click on an open card picks it.
  const isAsked =
    type === "click" ? card?.dataset.state !== "open" : card?.matches(":focus-visible");
  if (card && isAsked && labelOf(card)?.matches(".loose:not(.grown)")) show(card);
}

function watchBoard() {
  board = byId("board");
  const changed = () => show(cardsThatAre('[data-state="up"]').length > 0 ? undefined : asked);
  new MutationObserver(changed).observe(board, { subtree: true, childList: true });
  new ResizeObserver(fit).observe(board);
  for (const type of ["click", "focusin"]) board.addEventListener(type, ask, { capture: true });
}

/** Follows every change to the board from now on. @param {string[]} dealt The texts of its cards. */
export function fitLabels(dealt) {
  [texts, current] = [dealt, undefined];
  if (!board) watchBoard();
}
