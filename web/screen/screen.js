import { words } from "../words/language.js";
import { dailyLabel, faceName, statusLine } from "../words/phrases.js";
import { announce, announceEvents } from "./announcer.js";
import { Board } from "./board.js";
import { confetti } from "./confetti.js";
import { playEvents } from "./sound.js";
import { drawStatusBar } from "./status-bar.js";
import { drawToolbar } from "./toolbar.js";

/** @import { GameEvent, TurnReview, View } from "../engine.js" */
/** @import { Game } from "../play/game.js" */
/** One turn of a review. @typedef {{ view: View, turns: TurnReview[], index: number }} ShownTurn */

/** @param {View} view */
export const otherModeOf = (view) => (view.setup.mode === "duel" ? "time-attack" : "duel");

/** Everything outside the modal: what is drawn, spoken and heard. */
export class Screen {
  /** @param {ConstructorParameters<typeof Board>[0]} listener */
  constructor(listener) {
    this.board = new Board(listener);
  }

  /**
   * @param {Game} game
   * @param {"resume" | "review" | null} offer
   */
  drawGame(game, offer) {
    const { view, names } = game;
    const detail = view.awaitsDismissal ? words.status.dismiss : dailyLabel(game);
    this.board.draw(view);
    drawStatusBar(view, names, statusLine(game), detail);
    drawToolbar({ offer, otherMode: otherModeOf(view), stepping: null });
  }

  /**
   * @param {GameEvent[]} events
   * @param {Game} game
   */
  tell(events, game) {
    const { view } = game;
    const happyEnding = view.phase === "finished" && view.outcome !== "lost";
    announceEvents(events, game, (card) => this.board.placeOf(card));
    playEvents(events, happyEnding);
    if (happyEnding && events.length > 0) confetti();
  }

  /**
   * @param {ShownTurn} turn
   * @param {Game} game
   */
  drawTurn({ view, turns, index }, { names }) {
    const { first, second, overlooked, verdict } = turns[index];
    const marks = { [first]: "1", [second]: "2", [overlooked ?? -1]: "overlooked" };
    this.board.draw(view, marks);
    const line = words.review.verdicts[verdict] + (overlooked === null ? "" : words.review.dashed);
    drawStatusBar(view, names, line, words.review.turnOf(index + 1, turns.length));
    const stepping = { isFirst: index === 0, isLast: index === turns.length - 1 };
    drawToolbar({ offer: null, otherMode: otherModeOf(view), stepping });
  }

  /**
   * @param {ShownTurn} turn
   * @param {Game} game
   */
  tellTurn({ view, turns, index }, { names }) {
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
