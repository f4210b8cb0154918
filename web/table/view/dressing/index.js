// All that the table shows beyond the owner's two games.
import { isNumbered, isOwnersGame } from "../kinds.js";
import { hasRealCards, showLook } from "./looks.js";
import { realCards } from "./real-cards.js";
import { showSpeaker } from "./speaker.js";
import { followPairs, forgetPairs } from "./taking.js";
import { followTyping, forgetTyping } from "./typing.js";
import "./cards.css";
import "./numbers.css";
import "./seats.css";

export { pairShowing } from "./taking.js";
export { uprightLayout } from "./upright.js";

/** @import { View } from "../../../engine/engine.js" */
/** @import { Game } from "../../table.js" */
/** @import { Board } from "../board.js" */

/** @param {View} view */
export const realCardsFor = (view) =>
  view.setup.faces === "cards" && hasRealCards(view) ? realCards : undefined;

/** Before a game is drawn. @param {View} view */
export function dress(view) {
  document.querySelector("main")?.classList.toggle("dressed", !isOwnersGame(view));
}

/**
 * After it is drawn.
 * @param {Game} game
 * @param {Board} board
 * @param {boolean} isStill It is a position that is being pointed at, and not play.
 */
export function follow(game, board, isStill) {
  const isDressed = !isOwnersGame(game.view);
  showSpeaker(isDressed);
  followTyping(isNumbered(game.view) ? game.view : undefined, board);
  if (isDressed) followPairs(game, board, isStill);
}

/** Takes away all that belongs to the last game. */
export function clear() {
  forgetPairs();
  forgetTyping();
}

showLook();
