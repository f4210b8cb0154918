import { openReview, openReviewProgress } from "./dialogs/review.js";
import { byId } from "./screen/dom.js";
import { closeModal, isModalOpen } from "./screen/modal.js";

/** @import { Engine, TurnReview } from "./engine.js" */
/** @import { Game } from "./play/game.js" */
/** @import { ShownTurn } from "./screen/screen.js" */

/** Looking back over a finished game: the dialog, the wait for the solver, and the turn on show. */
export class Reviewing {
  /** The turn that has taken the game's place on the board. @type {ShownTurn | null} */
  shown = null;
  /** @type {HTMLProgressElement | null} */
  #progress = null;
  #engine;
  #host;

  /**
   * @param {Engine} engine
   * @param {{ game(): Game, think(): void, turnChanged(): void }} host
   */
  constructor(engine, host) {
    this.#engine = engine;
    this.#host = host;
  }

  open() {
    const review = this.#engine.review();
    if ("error" in review) {
      this.#progress = openReviewProgress();
      this.#host.think();
      return;
    }
    openReview(review, this.#host.game(), (turn) => {
      closeModal();
      this.#show(review.turns, turn);
      byId("step-on").focus();
    });
  }

  /** @param {number | null} progress Null once the solver is done. */
  followSolver(progress) {
    if (!this.#progress?.isConnected || !isModalOpen()) this.#progress = null;
    else if (progress === null) this.open();
    else this.#progress.value = progress;
  }

  /** @param {number} turns Forwards or, if negative, back. */
  stepBy(turns) {
    if (this.shown) this.#show(this.shown.turns, this.shown.index + turns);
  }

  stop() {
    this.shown = null;
    this.#host.turnChanged();
    byId("offer").focus();
  }

  /**
   * @param {TurnReview[]} turns
   * @param {number} index
   */
  #show(turns, index) {
    const view = this.#engine.viewTurn(index);
    if ("error" in view) return;
    this.shown = { view, turns, index };
    this.#host.turnChanged();
  }
}
