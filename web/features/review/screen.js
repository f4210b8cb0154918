// The review's screen. It opens empty and fills a part a task, so that no task is long on a slow phone.
import { html, nothing } from "lit-html";
import { afterPaint, nextTask } from "../../platform/tasks.js";
import { button, note } from "../../ui/controls.js";
import { byId } from "../../ui/dom.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { pairList } from "../decks/index.js";
import { raceSection } from "../race/index.js";
import { lessonList, resultText, verdictText } from "./coach.js";
import { chanceChart, isFaceUp, seatTable, turnList } from "./counts.js";
import { stepThrough } from "./stepper.js";
import "./review.css";

/** @import { Review } from "../../engine/review.js" */
/** @import { Game, Table } from "../../table/index.js" */
/** @import { Content } from "../../ui/screens.js" */

/** Does the styling and layout that this task has caused, and leaves none of it to the next. */
function finishTask() {
  document.body.getBoundingClientRect();
  return nextTask();
}

/**
 * Has the table run the solver for as long as the review needs it.
 * @param {Table} table
 * @param {(progress: number) => void} showProgress
 * @returns {Promise<Review | undefined>} Undefined if another game has been dealt meanwhile.
 */
async function reviewOf(table, showProgress) {
  const { kept } = table;
  let review = table.engine.review();
  if ("error" in review) {
    await new Promise((resolve) => {
      const stop = table.on("thought", (progress) =>
        progress === null ? resolve(stop()) : showProgress(progress),
      );
      table.act((engine) => engine.advance(0));
    });
    await nextTask();
    if (table.kept !== kept) return undefined;
    review = table.engine.review();
  }
  return "error" in review ? undefined : review;
}

/** @param {Review} review @param {Game} game */
function opening(review, game) {
  const text = review.coach ? verdictText(review, review.coach, game) : resultText(game);
  return html`<p id="review-verdict" class="verdict" tabindex="-1">${text}</p>`;
}

/** @param {Game} game */
function whyNoCoach(game) {
  const { faceUp, unsolved, unsolvedMaster } = words.review;
  const master = game.view.setup.players.includes("master") ? unsolvedMaster : "";
  return note(isFaceUp(game) ? faceUp : unsolved + master);
}

/** Folded away, and not built until it is opened, since it may be long. */
function folder(/** @type {() => void} */ redraw) {
  let wasOpened = false;
  function opened() {
    wasOpened = true;
    redraw();
  }
  return (/** @type {string} */ summary, /** @type {() => Content} */ content) =>
    html`<details @toggle=${opened}><summary>${summary}</summary>${wasOpened ? content() : nothing}</details>`;
}

/**
 * @param {Table} table
 * @param {Review} review
 * @param {() => void} redraw
 * @returns {Promise<(() => Content)[]>}
 */
async function partsOf(table, review, redraw) {
  const { game } = table;
  const { coach, chances, turns } = review;
  const showTurn = (/** @type {number} */ turn) => stepThrough(table, review, turn);
  const folded = folder(redraw);
  const sections = [pairList(table), await raceSection(table).catch(() => undefined)];
  return [
    () => opening(review, game),
    () => seatTable(review, game),
    () => (coach ? lessonList(coach, turns, game, showTurn) : whyNoCoach(game)),
    () => chances.length > 0 && chanceChart(review, game),
    ...sections.filter(Boolean).map((section) => () => section),
    () => turns.length > 0 && folded(words.review.list, () => turnList(review, game, showTurn)),
  ];
}

/** @param {Table} table @param {Review} review */
const actionsOf = (table, review) => [
  review.turns.length > 0
    ? button(words.review.onBoard, () => stepThrough(table, review, 0), "primary")
    : nothing,
  button(words.result.share, () => table.open("share")),
];

/** @param {Table} table */
export async function openReview(table) {
  await finishTask();
  if (!table.game.view.over) return;
  /** @type {(() => Content)[]} */
  let shown = [];
  /** @type {Review | undefined} */
  let finished;

  const screen = openScreen({
    kind: "review",
    title: () => words.toolbar.review,
    content: () =>
      html`<div class="findings" aria-busy=${!finished || nothing}>${shown.map((part) => part() || nothing)}</div>`,
    actions: () => (finished ? actionsOf(table, finished) : nothing),
  });
  /** @param {typeof shown} parts */
  function show(parts) {
    shown = parts;
    screen.redraw();
  }

  await nextTask();
  const review = await reviewOf(table, (progress) =>
    show([
      () => html`<label>${words.review.thinking}<progress .value=${progress}></progress></label>`,
    ]),
  );
  if (!review) return;
  const parts = await partsOf(table, review, screen.redraw);
  for (let count = 1; count <= parts.length; count++) {
    await finishTask();
    if (!screen.isOpen) return;
    show(parts.slice(0, count));
  }
  await finishTask();
  finished = review;
  screen.redraw();
  // So that a screen reader goes on from the title to what has just arrived.
  afterPaint(() => document.activeElement?.id === "modal-title" && byId("review-verdict")?.focus());
}
