// The review's figures: each seat's counts, the chances, and every turn.
import { html, nothing } from "lit-html";
import { lineChart } from "../../ui/chart.js";
import { note, section } from "../../ui/controls.js";
import { words } from "../../words/language.js";

/** @import { Count, Review } from "../../engine/review.js" */
/** @import { Game } from "../../table/index.js" */

const TOTALS = /** @type {const} */ (["pairs", "turns"]);

/** Nothing is lucky or forgotten in such a game. @param {Game} game */
export const isFaceUp = ({ view }) => view.setup.faceup === "yes";

/** A row for each thing that can be counted, with what it means. @param {Review} review @param {Game} game */
export function seatTable(review, game) {
  const { status } = words;
  const { names } = game;
  const isAlone = names.length === 1;
  /** @type {Count[]} */
  const counts = isFaceUp(game) ? [] : isAlone ? ["flukes", "slips"] : ["flukes", "slips", "gifts"];
  const row = (/** @type {unknown} */ heading, /** @type {number[]} */ figures) =>
    html`<tr><th scope="row">${heading}</th>${figures.map((figure) => html`<td>${figure}</td>`)}</tr>`;
  const rows = [
    ...TOTALS.map((total) =>
      row(
        status[total],
        review.seats.map((seat) => seat[total]),
      ),
    ),
    ...counts.map((count) => {
      const [name, meaning] = words.review.counts[count];
      return row(html`${name}<small>${meaning}</small>`, review[count]);
    }),
  ];
  const heads = names.map((name, seat) => html`<th scope="col" data-seat=${seat + 1}>${name}</th>`);
  return html`<table class="tally">${isAlone ? nothing : html`<thead><tr><td></td>${heads}</tr></thead>`}<tbody>${rows}</tbody></table>`;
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
