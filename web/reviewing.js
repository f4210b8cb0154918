// Looking back over a finished game: the wait for the solver, the dialog, and a turn on the board.
import { openReviewDialog, openReviewProgress } from "./dialogs/review.js";
import { announce } from "./screen/announcer.js";
import { button, byId, fill, symbol } from "./screen/dom.js";
import { closeModal, isModalOpen } from "./screen/modal.js";
import { showPanel } from "./screen/panel.js";
import { drawStatusBar } from "./screen/status-bar.js";
import { drawToolbar } from "./screen/toolbar.js";
import { words } from "./words/language.js";

/** @import { App } from "./app.js" */
/** @import { TurnReview } from "./engine.js" */

/** @param {App} app */
export function openReview(app) {
  const review = app.engine.review();
  if ("error" in review) {
    const bar = openReviewProgress();
    app.driver.onThought = (progress) => {
      if (!bar.isConnected || !isModalOpen()) app.driver.onThought = null;
      else if (progress === null) openReview(app);
      else bar.value = progress;
    };
    return app.driver.catchUp();
  }
  openReviewDialog(review, app, (turn) => stepThrough(app, review.turns, turn));
}

/**
 * @param {App} app
 * @param {TurnReview[]} turns
 * @param {number} index
 */
function stepThrough(app, turns, index) {
  const { names, faces } = app.game;
  const draw = () => {
    const view = app.engine.viewTurn(index);
    if ("error" in view) return;
    const { seat, first, second, overlooked, verdict } = turns[index];
    app.screen.board.draw(view, faces, {
      [first]: "1",
      [second]: "2",
      [overlooked ?? -1]: "overlooked",
    });
    const line = words.review.verdicts[verdict];
    drawStatusBar(view, names, line, words.review.turnOf(index + 1, turns.length), [seat]);
    drawToolbar(view, null);
    announce(words.review.turn(index + 1), line);
  };
  const step = (/** @type {number} */ by) => () => {
    index = Math.max(0, Math.min(turns.length - 1, index + by));
    draw();
  };
  const stop = () => {
    app.aside = null;
    fill(byId("aside"));
    app.draw();
    byId("offer").focus();
  };
  const { back, on, out } = words.review;
  const next = button({ "data-repeats": "", "aria-label": on, click: step(1) }, symbol("on"));
  closeModal();
  showPanel(null);
  fill(
    byId("aside"),
    button({ "aria-label": out, click: stop }, symbol("close")),
    button({ "data-repeats": "", "aria-label": back, click: step(-1) }, symbol("back")),
    next,
  );
  app.aside = { draw };
  draw();
  next.focus();
}
