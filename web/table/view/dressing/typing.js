// Typing a card's number picks it, and the digits show until it does.
import { byId, fill, node } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { announce } from "../announcer.js";
import { Typist } from "./typist.js";

/** @import { View } from "../../../engine/engine.js" */
/** @import { Board } from "../board.js" */

const CARDS_A_TURN = 2;

/** The game on the table, if its cards have numbers. @type {View | undefined} */
let view;
/** @type {Board} */
let board;
/** Numbers that were typed while a miss showed. @type {number[]} */
let waiting = [];
/** The last number typed, if no card has it. @type {number | undefined} */
let refused;
/** How cards were last picked. For a typist, Enter picks no card by itself. @type {"typing" | "steering" | undefined} */
let way;

const readout = node("p", { class: "typed", "aria-hidden": true });
const count = () => view?.cards.length ?? 0;
/** As a tap beside the cards does. */
const dismiss = () => byId("stage").click();
const typist = new Typist({ count, typed: pick, entered: dismiss });

function drawReadout() {
  const number = typist.digits || waiting.join(" ");
  const remark = refused === undefined ? "" : words.speech.noSuchCard(refused);
  if (!number && !remark) return readout.remove();
  const hint = typist.digits ? words.board.enterTurns : remark;
  fill(readout, number && node("b", {}, number), hint);
  byId("stage").append(readout);
}

/** @param {number} number */
function pick(number) {
  const card = board.elementOf(number - 1);
  if (!card) {
    refused = number;
    announce(words.speech.noSuchCard(number));
  } else if (view?.phase === "miss") {
    waiting = [...waiting, number].slice(-CARDS_A_TURN);
    if (view.awaitsDismissal) dismiss();
  } else {
    card.focus({ focusVisible: false });
    card.click();
  }
  drawReadout();
}

export function forgetTyping() {
  typist.forget();
  [waiting, refused] = [[], undefined];
  drawReadout();
}

function isEnterTheTypists() {
  const { activeElement, body } = document;
  // With nothing in focus, Enter still ends a miss. On a big screen nobody has seen where the focus fell.
  const isOnBigCard = view?.bigScreen && activeElement?.matches("[data-card]");
  return way === "typing" || activeElement === body || (isOnBigCard && way !== "steering");
}

/** What a key does to the number, if anything. @param {string} key */
function actionOf(key) {
  if (/^\d$/.test(key)) return () => typist.add(key);
  if ((key === "Enter" || key === " ") && isEnterTheTypists()) return () => typist.enter();
  if (typist.digits && key === "Backspace") return typist.erase;
  if (typist.digits && key === "Escape") return typist.forget;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key = "", target, ctrlKey, altKey, metaKey } = event;
  const isElsewhere = /** @type {Element} */ (target).closest?.("dialog, input, textarea");
  if (!view || view.over || isElsewhere || ctrlKey || altKey || metaKey) return;
  const action = actionOf(key.normalize("NFKC"));
  if (!action) return /^(Tab|Arrow|Home|End|Page)/.test(key) && stopTyping("steering");
  event.preventDefault();
  if (event.repeat) return;
  [way, refused] = ["typing", undefined];
  action();
  drawReadout();
}

/** @param {typeof way} [next] */
function stopTyping(next) {
  way = next;
  forgetTyping();
}

/**
 * @param {View | undefined} numbered
 * @param {Board} drawn
 */
export function followTyping(numbered, drawn) {
  [view, board] = [numbered, drawn];
  if (waiting.length === 0 || view?.phase === "miss") return;
  // Later, since this is the middle of a move.
  queueMicrotask(() => waiting.splice(0).forEach(pick));
}

addEventListener("keydown", press, { capture: true });
addEventListener("pointerdown", () => stopTyping());
