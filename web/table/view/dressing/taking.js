// A pair is seen for a moment where it lay, and then leaves for its taker's pile. To the engine and
// to a screen reader it is taken at once, and no pick waits.
import { afterPaint } from "../../../platform/tasks.js";
import { node, setAttributes } from "../../../ui/dom.js";
import { shieldLastPress } from "../../../ui/presses.js";
import { words } from "../../../words/language.js";
import { flyPair } from "../flourishes.js";
import { scoreOf } from "../status-bar.js";
import { cheerRun } from "./runs.js";
import { showTogether, stepAside } from "./together.js";
import "./taking.css";

/** @import { Game } from "../../table.js" */
/** @import { Board } from "../board.js" */

const SEEN_MS = 900;
const READ_MS = 1600;
const MS_A_LETTER = 60;

/** The matched cards at the last drawing of this game's play. @type {number[] | undefined} */
let matched;
/**
 * The pair that has yet to leave. It will `stay` so many ms, or until a room has `read` it.
 * @type {{ leave(flies: boolean): void, stay?: number, read?: Promise<void> } | undefined}
 */
let showing;

/**
 * @param {Game} game
 * @param {number[]} pair
 * @param {Board} board
 */
function take({ view, faces }, pair, board) {
  const last = showing;
  const cards = pair.map((card) => board.elementOf(card));
  const seat = view.cards[pair[0]].taker ?? 0;
  for (const card of cards) card.dataset.leaving = "";
  const sides = faces.together?.(pair.map((card) => view.cards[card]));
  // There is room for one plaque.
  if (sides) last?.leave(true);
  const plaque = sides && showTogether(sides, seat, view.setup.faceup === "yes" && !view.bigScreen);
  const gone = new AbortController();
  const { signal } = gone;

  /** @param {boolean} flies */
  function leave(flies) {
    if (signal.aborted) return;
    last?.leave(flies);
    if (flies) flyPair(cards, scoreOf(seat), seat);
    for (const card of cards) delete card.dataset.leaving;
    plaque?.remove();
    if (showing?.leave === leave) showing = undefined;
    gone.abort();
  }

  showing = { leave };
  afterPaint(() => {
    if (signal.aborted) return;
    last?.leave(true);
    const cheer = cheerRun(view.run, plaque ?? cards);
    signal.addEventListener("abort", () => cheer?.remove());
  });
  if (plaque && view.bigScreen) {
    // A room reads it aloud, at its own pace.
    plaque.append(node("small", {}, words.status.dismiss));
    shieldLastPress();
    /** @param {Event} event */
    const goOn = ({ target }) => /** @type {Element} */ (target).matches(".shield") || leave(true);
    addEventListener("click", goOn, { capture: true, signal });
    showing.read = new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
  } else {
    showing.stay = sides ? READ_MS + MS_A_LETTER * `${sides.textContent}`.length : SEEN_MS;
    const timer = setTimeout(leave, showing.stay, true);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }
}

/**
 * It goes by the cards and not by events, so that a replay shows its pairs too.
 * @param {Game} game
 * @param {Board} board
 * @param {boolean} isStill
 */
export function followPairs(game, board, isStill) {
  const { cards, scores } = game.view;
  for (const [seat, pairs] of scores.entries())
    setAttributes(scoreOf(seat), { "data-pile": pairs });
  if (isStill) return forgetPairs();
  const before = matched;
  matched = cards.flatMap(({ state }, card) => (state === "matched" ? card : []));
  const pair = before ? matched.filter((card) => !before.includes(card)) : [];
  if (pair.length === 2) take(game, pair, board);
  else if (showing && cards.some(({ state }) => state === "up")) {
    if (showing.read) showing.leave(true);
    else stepAside();
  }
}

export const pairShowing = () => showing;

export function forgetPairs() {
  showing?.leave(false);
  matched = undefined;
}
