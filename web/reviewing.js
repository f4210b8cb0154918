// Looking back over a finished game: the wait for the solver, the dialog, and a turn on the board.
import { openReviewDialog, openReviewProgress } from "./dialogs/review.js";
import { closeModal, isModalOpen } from "./screen/modal.js";
import { Stepper } from "./stepper.js";

/** @param {import("./app.js").App} app */
export function openReview(app) {
  const review = app.engine.review();
  if ("error" in review) {
    if (review.error === "thinking") awaitSolver(app);
    return;
  }
  openReviewDialog(review, app, (turn) => {
    closeModal();
    new Stepper(app, review).begin(turn);
  });
}

/** @param {import("./app.js").App} app */
function awaitSolver(app) {
  const bar = openReviewProgress();
  app.driver.onThought = (progress) => {
    if (!bar.isConnected || !isModalOpen()) app.driver.onThought = null;
    else if (progress === null) openReview(app);
    else bar.value = progress;
  };
  app.driver.catchUp();
}
