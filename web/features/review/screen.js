import { afterPaint, nextTask } from "../../platform/tasks.js";
import { lineChart } from "../../ui/legacy/chart.js";
import { note, section } from "../../ui/legacy/controls.js";
import { button, fill, node, setAttributes } from "../../ui/dom.js";
import { isModalOpen, openModal } from "../../ui/legacy/modal.js";
import { words } from "../../words/language.js";
import { pairList } from "../decks/library/in-play.js";
import { raceSection } from "../race/comparison.js";
import { shareButton } from "../share/index.js";
import { coaching } from "./coach.js";
import { folded, table } from "./parts.js";

/** @import { Review, TurnReview } from "../../engine/review.js" */
/** @import { Game } from "../../table/table.js" */

/** A pair that could not have missed is not called lucky. @param {TurnReview} turn */
export const verdictOf = ({ verdict, forced }) => (forced ? "pair" : verdict);

/** @param {Review} review @param {Game} game */
function seatTable({ seats, turns }, { names }) {
  const { status, review } = words;
  const rows = seats.map((counts, seat) => {
    const lucky = turns.filter((turn) => turn.seat === seat && verdictOf(turn) === "lucky");
    return [names[seat], ...[counts.pairs, counts.turns, lucky.length, counts.slips].map(String)];
  });
  return table([review.player, status.pairs, status.turns, review.lucky, review.slips], rows, true);
}

/** @param {Review} review @param {Game} game */
function chanceChart({ chances, turns }, { view, names }) {
  const { review } = words;
  const ahead = (/** @type {number} */ seat) =>
    node("p", { class: "ahead", "data-seat": seat + 1 }, review.ahead(names[seat]));
  const chart = lineChart(chances, {
    label: review.chartLabel,
    highest: 1,
    ends: ["100%", review.even, "100%"],
    along: [review.start, review.turn(turns.length)],
    split: true,
  });
  chart.prepend(ahead(0));
  chart.lastChild?.before(ahead(1));
  return section(review.chart, chart, view.pairs % 2 === 0 && note(review.drawIsHalf));
}

/**
 * Also the text equivalent of the chart.
 * @param {Review} review
 * @param {Game} game
 * @param {(turn: number) => void} showTurn
 */
function turnList({ turns, chances }, { names }, showTurn) {
  const { review } = words;
  // A result of one half that never moves again is a draw, not an even chance.
  const lastOpen = chances.findLastIndex((chance) => chance !== 0.5);
  const outlook = (/** @type {number} */ at) =>
    at > lastOpen ? review.drawn : review.chance(names[0], Math.round(100 * chances[at]));
  const items = turns.map((turn, index) => {
    const facts = [names.length > 1 && names[turn.seat], review.verdicts[verdictOf(turn)]];
    const row = button(
      { "data-verdict": verdictOf(turn), click: () => showTurn(index) },
      node("b", {}, review.turn(index + 1)),
      node("span", {}, facts.filter(Boolean).join(words.dot)),
      chances.length > 0 && node("small", {}, outlook(index + 1)),
    );
    return node("li", {}, row);
  });
  return node("ol", {}, ...items);
}

/** The review's own terms, as far as this game brings them up. @param {Review} review */
function glossary({ coach, turns }) {
  const { keys } = words.review;
  const lines = [
    ...(coach ? [keys.memory, keys.strategy, keys.luck] : []),
    keys.lucky,
    keys.slip,
    turns.some(({ verdict }) => verdict === "declined") && keys.declined,
  ];
  return node("div", {}, ...lines.map((line) => line && note(line)));
}

/** What stands in for the coach where the game is not solved. @param {Game} game */
function unsolved({ view }) {
  const { review } = words;
  const master = view.setup.players.includes("master") ? review.unsolvedMaster : "";
  return node("p", {}, review.unsolved + master);
}

/**
 * Opens the dialog empty, to be filled once the engine has gone over the game.
 * @param {import("../../table/game-table.js").App} app
 */
export function openReviewDialog(app) {
  const { game } = app;
  const body = node("div", { class: "findings", "aria-busy": true });
  const bar = node("progress");
  const onBoard = button({ class: "primary", hidden: "" }, words.review.onBoard);
  const actions = [onBoard, shareButton(app)];
  openModal({ kind: "review", title: words.toolbar.review, content: [body], actions });
  const isOpen = () => body.isConnected && isModalOpen();

  return {
    isOpen,

    /** @param {number} progress */
    showProgress(progress) {
      if (!bar.isConnected) fill(body, node("label", {}, words.review.thinking, bar));
      bar.value = progress;
    },

    /**
     * @param {Review} review
     * @param {(turn: number) => void} showTurn
     */
    async show(review, showTurn) {
      const { coach, chances, turns } = review;
      const [opening, ...rest] = coach ? coaching(coach, turns, game, showTurn) : [unsolved(game)];
      const parts = [
        ...[opening, ...rest].map((part) => () => part),
        () => chances.length > 0 && chanceChart(review, game),
        () => seatTable(review, game),
        () => raceSection(app),
        () => pairList(app),
        () => glossary(review),
        () => turns.length > 0 && folded(words.review.list, () => turnList(review, game, showTurn)),
      ];
      // A task a part, with its layout: all their text at once would be a long one on a slow phone.
      for (const make of parts) {
        await nextTask();
        if (!isOpen()) return;
        const part = make();
        if (part === opening) fill(body, part);
        else if (part) body.append(part);
        body.getBoundingClientRect();
      }
      setAttributes(body, { "aria-busy": false });
      setAttributes(onBoard, { hidden: turns.length === 0 && "", click: () => showTurn(0) });
      // So that a screen reader goes on from the title to what has just arrived.
      setAttributes(opening, { id: "review-verdict", tabindex: -1 });
      afterPaint(() => document.activeElement?.id === "modal-title" && opening.focus());
    },
  };
}
