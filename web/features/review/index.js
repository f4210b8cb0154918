// Looking back over a finished game: what the coach makes of it, and each turn on the board.
import { isOwnersDuel } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { words } from "../../words/language.js";

/** @import { Hooks } from "../../table/index.js" */

/** @type {Hooks["open"]} */
export const open = async (table) => (await import("./screen.js")).openReview(table);

/** Most of a puzzle's turns were nobody's play. @param {import("../../engine/engine.js").View} view */
const canBeReviewed = ({ over, origin }) => over && origin !== "puzzle";

/** @type {Hooks["offer"]} */
export const offer = (table) =>
  canBeReviewed(table.game.view)
    ? { label: words.toolbar.review, take: () => open(table), order: 1 }
    : null;

/** @type {Hooks["ending"]} */
export const ending = (table) =>
  isOwnersDuel(table.game.view) || !canBeReviewed(table.game.view)
    ? undefined
    : { actions: button(words.toolbar.review, () => open(table)) };
