// The kinds of game that are drawn differently.

/** @import { Setup, View } from "../../engine/engine.js" */

/** The duel and the time attack keep their specified look. Every other game is decorated. @param {View} view */
export const isOwnersGame = ({ setup, daily }) => setup.isClassic && !daily;

/** @param {View} view */
export const isOwnersDuel = (view) => isOwnersGame(view) && view.scores.length > 1;

/** Whether a game has anything to show that those two lack. @param {Setup} setup */
export const isVariant = ({ isClassic, numbers }) => !isClassic || numbers === "yes";

/** @param {View} view */
export const isNumbered = ({ setup, bigScreen }) => setup.numbers === "yes" || bigScreen;
