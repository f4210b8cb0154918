// Looking back over a finished game: the wait for the solver, the dialog, and a turn on the board.

import { nextTask } from "../../platform/tasks.js";
import { closeModal } from "../../ui/legacy/modal.js";
import { openReviewDialog } from "./screen.js";
import { Stepper } from "./stepper.js";

/**
 * The tap, opening, reviewing and drawing are a task each, so that none is long on a slow phone.
 * @param {import("../../table/game-table.js").App} app
 */
export async function openReview(app) {
  await nextTask();
  if (!app.game.view.over) return;
  const dialog = openReviewDialog(app);
  const ask = async () => {
    app.driver.onThought = null;
    await nextTask();
    if (!dialog.isOpen()) return;
    const review = app.engine.review();
    if ("error" in review) {
      app.driver.onThought = (progress) =>
        progress === null ? ask() : dialog.showProgress(progress);
      return app.driver.catchUp();
    }
    await nextTask();
    dialog.show(review, (turn) => {
      closeModal();
      new Stepper(app, review).begin(turn);
    });
  };
  ask();
}
