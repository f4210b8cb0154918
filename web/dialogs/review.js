import { lineChart } from "../screen/chart.js";
import { button, html } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { words } from "../words/language.js";
import { note, section } from "./parts.js";
import { shareButton } from "./share.js";

/** @import { Review } from "../engine.js" */

/**
 * @param {Review} review
 * @param {string[]} names
 */
function seatTable({ seats }, names) {
  const { status, review } = words;
  const headings = [review.player, status.pairs, status.turns, review.lucky, review.slips];
  const rows = seats.map(({ pairs, turns, lucky, slips }, seat) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", "data-seat": seat + 1 }, names[seat]),
      ...[pairs, turns, lucky, slips].map((count) => html("td", {}, `${count}`)),
    ),
  );
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}

/**
 * @param {number} chance
 * @param {string[]} names
 */
const chanceText = (chance, names) => words.review.chance(names[0], Math.round(100 * chance));

/**
 * @param {number[]} chances
 * @param {string[]} names
 */
function chanceChart(chances, names) {
  const { chart, chartLabel, ahead } = words.review;
  const ends = /** @type {[string, string]} */ ([`↓ ${ahead(names[1])}`, `↑ ${ahead(names[0])}`]);
  return section(chart, lineChart(chances, { label: chartLabel, highest: 1, ends, split: true }));
}

/**
 * Also the text equivalent of the chart.
 * @param {Review} review
 * @param {string[]} names
 * @param {(turn: number) => void} showTurn
 */
function turnList({ turns, chances }, names, showTurn) {
  const items = turns.map(({ seat, verdict }, turn) => {
    const facts = [names.length > 1 && names[seat], words.review.verdicts[verdict]];
    const row = button(
      { "data-verdict": verdict, click: () => showTurn(turn) },
      html("b", {}, words.review.turn(turn + 1)),
      html("span", {}, facts.filter(Boolean).join(words.dot)),
      chances.length > 0 && html("small", {}, chanceText(chances[turn + 1], names)),
    );
    return html("li", {}, row);
  });
  return html("details", {}, html("summary", {}, words.review.list), html("ol", {}, ...items));
}

/**
 * @param {Review} review
 * @param {import("../app.js").App} app
 * @param {(turn: number) => void} showTurn
 */
export function openReviewDialog(review, app, showTurn) {
  const { view, names } = app.game;
  const { par, chances, turns } = review;
  const hasTurns = turns.length > 0;
  const onBoard = button({ class: "primary", click: () => showTurn(0) }, words.review.onBoard);
  openModal({
    kind: "review",
    title: words.toolbar.review,
    content: [
      seatTable(review, names),
      par !== null &&
        view.phase === "finished" &&
        html("p", {}, words.review.par(words.turns(turns.length), par.toFixed(1))),
      note(words.review.luckyKey, html("br"), words.review.slipKey),
      chances.length > 0 && chanceChart(chances, names),
      hasTurns && turnList(review, names, showTurn),
    ],
    actions: [...(hasTurns ? [onBoard] : []), shareButton(app)],
  });
}

/** Stands in for the review while the solver works. Returns its progress bar. */
export function openReviewProgress() {
  const bar = html("progress", { value: 0 });
  const content = [html("label", {}, words.review.thinking, bar)];
  openModal({ kind: "review", title: words.toolbar.review, content });
  return bar;
}
