import { addStyles } from "../../ui/dom.js";
import cards from "./variant-cards.css?inline";
import seats from "./variant-seats.css?inline";

/** @import { View } from "../../engine/engine.js" */

let isStyled = false;

/** The duel and the time attack keep their specified look. Every other game is decorated. @param {View} view */
export const isOwnersGame = ({ setup, daily }) => setup.isClassic && !daily;

/** Whether a game has anything to show that those two lack. @param {View} view */
export const isVariant = ({ setup }) => !setup.isClassic || setup.numbers === "yes";

/** The first paint does not wait for this style. */
export function styleVariants() {
  if (!isStyled) addStyles(cards + seats);
  isStyled = true;
}
