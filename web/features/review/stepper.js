// A finished game on the board, a turn at a time, with its controls in the row below.
import { html } from "lit-html";
import { announce, facesOn } from "../../table/index.js";
import { button, icon } from "../../ui/controls.js";
import { byId } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { lessonText } from "./coach.js";
import "./stepper.css";

/** @import { View } from "../../engine/engine.js" */
/** @import { Review } from "../../engine/review.js" */
/** @import { Table } from "../../table/index.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * All that is shown of one turn.
 * @param {Table} table
 * @param {Review} review
 * @param {number} index
 */
function momentAt({ engine }, { turns, coach }, index) {
  const { review } = words;
  const turn = turns[index];
  const lesson = coach?.lessons.find((one) => one.turn === index);
  /** The cards that the comment is about. */
  const dashed = lesson?.better ?? (turn.overlooked === null ? [] : [turn.overlooked]);
  /** @type {Record<string, string>} */
  const remarks = { slip: review.slip, declined: review.declined, miss: review.match };
  const comment = lesson
    ? review.better + lessonText(lesson)
    : dashed.length > 0
      ? remarks[turn.mark]
      : "";
  const view = /** @type {View} */ (engine.viewTurn(index, dashed));
  return { ...turn, dashed, comment, view: { ...view, mover: turn.seat, over: false } };
}

/** @typedef {ReturnType<typeof momentAt>} Moment */

/** @param {Moment} moment */
function marksOf({ first, second, overlooked, dashed }) {
  const pointed = dashed.map((card) => [card, card === overlooked ? "overlooked" : "better"]);
  return { ...Object.fromEntries(pointed), [first]: "1", [second]: "2" };
}

/** @param {Table} table @param {number} index @param {Moment} moment */
function announceTurn(
  table,
  index,
  { seat, first, second, overlooked, mark, dashed, comment, view },
) {
  const { review, comma, board } = words;
  const [{ names }, faces] = [table.game, facesOn(table.game)];
  const describe = (/** @type {number} */ card) =>
    table.placeOf(card) +
    comma +
    (view.cards[card].face ? faces.name(view.cards[card]) : board.down);
  announce(
    review.turn(index + 1) + comma + names[seat],
    describe(first),
    describe(second),
    review.verdicts[mark],
    comment.replace(/[。.]$/, ""),
    ...dashed.map((card) =>
      review[card === overlooked ? "overlooked" : "betterCard"](describe(card)),
    ),
  );
}

/**
 * Takes the board over, until Back or its own button gives it back.
 * @param {Table} table
 * @param {Review} review
 * @param {number} index The turn to begin with.
 */
export function stepThrough(table, review, index) {
  /** @param {number} step */
  function stepBy(step) {
    if (!review.turns[index + step]) return;
    index += step;
    draw();
    announceTurn(table, index, momentAt(table, review, index));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.altKey || event.metaKey || !STEPS[event.key]) return;
    event.preventDefault();
    stepBy(STEPS[event.key]);
  }

  /** Never `disabled`, which would drop the focus. @param {"back" | "on"} way @param {number} step */
  const stepButton = (way, step) =>
    html`<button type="button" id="step-${way}" data-repeats aria-label=${words.review[way]} aria-disabled=${!review.turns[index + step]} @click=${() => stepBy(step)}>${icon(way)}</button>`;

  function draw() {
    const { out, retry, verdicts, turnOf } = words.review;
    const moment = momentAt(table, review, index);
    const bar = html`<div class="stepper">
      <p>${moment.comment}</p>
      <div @keydown=${press}>
        <button type="button" aria-label=${out} @click=${() => close()}>${icon("close")}</button>
        ${stepButton("back", -1)}${stepButton("on", 1)}${button(retry, () => table.retry(index), "retry")}
      </div>
    </div>`;
    table.drawInstead(
      { ...table.game, view: moment.view },
      {
        marks: marksOf(moment),
        status: verdicts[moment.mark],
        label: turnOf(index + 1, review.turns.length),
        bar,
      },
    );
  }

  const close = table.showAside({ draw });
  stepBy(0);
  byId("step-on").focus();
}
