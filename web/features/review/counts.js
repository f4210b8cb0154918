// The review's figures: each seat's counts, the chances, and every turn.
import { html, nothing } from "lit-html";
import { lineChart } from "../../ui/chart.js";
import { note, section } from "../../ui/controls.js";
import { countsTable } from "../../ui/lists.js";
import { words } from "../../words/language.js";

/** @import { Review } from "../../engine/review.js" */
/** @import { Game } from "../../table/index.js" */

/** Nothing is lucky or forgotten in such a game. @param {Game} game */
export const isFaceUp = ({ view }) => view.setup.faceup === "yes";

/** @param {Review} review @param {Game} game */
export function seatTable({ seats, flukes }, game) {
  const { status, review } = words;
  const columns = isFaceUp(game) ? 3 : 5;
  const [headings, ...rows] = [
    [review.player, status.pairs, status.turns, review.lucky, review.slips],
    ...seats.map(({ pairs, turns, slips }, seat) => [
      game.names[seat],
      pairs,
      turns,
      flukes[seat],
      slips,
    ]),
  ].map((row) => row.slice(0, columns).map(String));
  return countsTable(headings, rows, true);
}

/** @param {Review} review @param {Game} game */
export function chanceChart({ chances, turns }, { view, names }) {
  const { review } = words;
  const ahead = (/** @type {number} */ seat) =>
    html`<p class="ahead" data-seat=${seat + 1}>${review.ahead(names[seat])}</p>`;
  const chart = lineChart(chances, {
    label: review.chartLabel,
    highest: 1,
    ends: ["100%", review.even, "100%"],
    along: [review.start, review.turn(turns.length)],
    halves: [ahead(0), ahead(1)],
  });
  return section(review.chart, chart, view.pairs % 2 === 0 ? note(review.drawIsHalf) : nothing);
}

/**
 * Also the text equivalent of the chart.
 * @param {Review} review
 * @param {Game} game
 * @param {(turn: number) => void} showTurn
 */
export function turnList({ turns, chances, drawnFrom }, { names }, showTurn) {
  const { review } = words;
  const outlook = (/** @type {number} */ at) =>
    html`<small>${at >= drawnFrom ? review.drawn : review.chance(names[0], Math.round(100 * chances[at]))}</small>`;
  const items = turns.map(({ seat, mark }, turn) => {
    const facts = [names.length > 1 && names[seat], review.verdicts[mark]].filter(Boolean);
    return html`<li><button type="button" data-verdict=${mark} @click=${() => showTurn(turn)}><b>${review.turn(turn + 1)}</b><span>${facts.join(words.dot)}</span>${chances.length > 0 ? outlook(turn + 1) : nothing}</button></li>`;
  });
  return html`<ol class="turns">${items}</ol>`;
}

/** The review's own terms, as far as this game brings them up. @param {Review} review */
export function glossary({ coach, turns }) {
  const { keys } = words.review;
  const lines = [
    ...(coach ? [keys.memory, keys.strategy, keys.luck] : []),
    keys.lucky,
    keys.slip,
    ...(turns.some(({ mark }) => mark === "declined") ? [keys.declined] : []),
  ];
  return html`<div>${lines.map((line) => note(line))}</div>`;
}
