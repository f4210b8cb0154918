import { words } from "../words/language.js";
import { faceName } from "../words/phrases.js";
import { announce, announceEvents } from "./announcer.js";
import { Board } from "./board.js";
import { confetti } from "./motion.js";
import { playEvents } from "./sound.js";
import { drawStatusBar } from "./status-bar.js";
import { drawToolbar } from "./toolbar.js";

/** @import { GameEvent, TurnReview, View } from "../engine.js" */
/** One turn of a review. @typedef {{ view: View, turns: TurnReview[], index: number }} Step */

/** @param {View} view */
export const otherModeOf = (view) => (view.setup.mode === "duel" ? "time-attack" : "duel");

/** Everything outside the modal: what is drawn, spoken and heard. */
export class Screen {
  /** @param {ConstructorParameters<typeof Board>[0]} listener */
  constructor(listener) {
    this.board = new Board(listener);
  }

  /**
   * @param {View} view
   * @param {string[]} names
   * @param {"resume" | "review" | null} offer
   */
  drawGame(view, names, offer) {
    this.board.draw(view);
    drawStatusBar(view, names);
    drawToolbar({ offer, otherMode: otherModeOf(view), stepping: null });
  }

  /**
   * @param {GameEvent[]} events
   * @param {View} view
   * @param {string[]} names
   */
  tell(events, view, names) {
    const happyEnding = view.phase === "finished" && view.outcome !== "lost";
    announceEvents(events, view, names, (card) => this.board.placeOf(card));
    playEvents(events, happyEnding);
    if (happyEnding && events.length > 0) confetti();
  }

  /**
   * @param {Step} step
   * @param {string[]} names
   */
  drawStep({ view, turns, index }, names) {
    const { first, second, overlooked, verdict } = turns[index];
    const marks = { [first]: "picked", [second]: "picked", [overlooked ?? -1]: "overlooked" };
    this.board.draw(view, marks);
    drawStatusBar(view, names, [
      words.review.verdicts[verdict],
      `${words.review.turn(index + 1)} / ${turns.length}`,
    ]);
    const stepping = { isFirst: index === 0, isLast: index === turns.length - 1 };
    drawToolbar({ offer: null, otherMode: otherModeOf(view), stepping });
  }

  /**
   * @param {Step} step
   * @param {string[]} names
   */
  tellStep({ view, turns, index }, names) {
    const { seat, first, second, overlooked, verdict } = turns[index];
    const describe = (/** @type {number} */ card) =>
      this.board.placeOf(card) + words.comma + faceName(view.cards[card].face ?? "");
    announce(
      words.review.turn(index + 1) + words.comma + names[seat],
      describe(first),
      describe(second),
      words.review.verdicts[verdict],
      overlooked !== null && words.review.overlooked(describe(overlooked)),
    );
  }
}
