// A call's game on the table: what to do now, the picture to compare, and the way back from a wrong tap.
import { html } from "lit-html";
import { announce } from "../../table/index.js";
import { icon } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";
import { tallyOf } from "../sitting/index.js";
import { callOn, correct, numberOn, ownSeatIn } from "./call.js";
import { pictureView } from "./parts.js";

/** @import { Host, Table } from "../../table/index.js" */
/** @import { Call } from "./call.js" */

/** @param {Table} table @param {Call} call */
function instruction({ game: { view } }, call) {
  const { prompts } = words.call;
  if (view.over) return prompts.over;
  if (view.phase === "miss") return prompts.miss;
  return view.mover === ownSeatIn(call) ? prompts.own : prompts.theirs;
}

/** @param {Table} table */
function takeBack(table) {
  const before = table.engine.callMoves();
  correct(table, (engine) => engine.takeBack());
  if (table.engine.callMoves() !== before) announce(words.call.takenBack, statusLine(table.game));
}

/** @param {Table} table @param {Call} call */
function bar(table, call) {
  const { over, turns, cards } = table.game.view;
  const canTakeBack = !over && (turns > 0 || cards.some(({ state }) => state === "up"));
  const picture = pictureView(table.engine.callPicture());
  // As tall as the longest sentence, so that no change of it moves a card.
  const spacers = Object.values(words.call.prompts).map((text) => html`<i data-text=${text}></i>`);
  return html`<div class="call-bar">
    <span role="status"><span class="unseen">${words.call.picture}</span>${picture}</span>
    <p><span>${instruction(table, call)}</span>${spacers}</p>
    <button type="button" aria-disabled=${!canTakeBack} @click=${() => takeBack(table)}>${icon("back")}${words.call.takeBack}</button>
  </div>`;
}

/** @param {Table} table @returns {Host} */
export function host(table) {
  const call = () => /** @type {Call} */ (callOn(table));
  const label = () =>
    numberOn(table) > 1
      ? [words.call.game(numberOn(table)), tallyOf(call())].filter(Boolean).join(words.dot)
      : "";
  return { label, bar: () => bar(table, call()) };
}
