/** @import { Setup, View } from "../../engine/engine.js" */

let isStyled = false;

/** The duel and the time attack keep their specified look. Every other game is decorated. @param {View} view */
export const isOwnersGame = ({ setup, daily }) => setup.isClassic && !daily;

/** Whether a game has anything to show that those two lack. @param {Setup} setup */
export const isVariant = ({ isClassic, numbers }) => !isClassic || numbers === "yes";

/** Gives what to wait for, if a game's style has yet to load. The owner's two never need it. @param {Setup} setup */
export function styleFor(setup) {
  if (isStyled || !isVariant(setup)) return undefined;
  // Without it, as after a download that was cut, the game still plays.
  return import("./variant-style.js")
    .catch(() => {})
    .then(() => {
      isStyled = true;
    });
}
