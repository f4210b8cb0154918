// The owner's two games need only the page's first part. Any other is dressed by a later one.
import { chosenLook } from "../../platform/preferences.js";
import { isNumbered, isOwnersGame, isVariant } from "./kinds.js";

/** @import { Setup, View } from "../../engine/engine.js" */
/** @import { Game } from "../table.js" */

/** Once it has loaded. @type {typeof import("./dressing/index.js") | undefined} */
export let dressing;
/** @type {Promise<unknown> | undefined} */
let loading;
const wantsRealCards = chosenLook.get() === "classic";

/** Without it, as after a download that was cut, the game still plays. */
export function loadDressing() {
  loading ??= import("./dressing/index.js").then(
    (loaded) => {
      dressing = loaded;
    },
    () => {},
  );
  return loading;
}

/** Gives what to wait for before a game is dealt, if anything. @param {Setup} setup */
export const styleFor = (setup) => (!dressing && isVariant(setup) ? loadDressing() : undefined);

/** For the few games that could be dealt without waiting. @param {View} view */
export const lacksDressing = (view) =>
  !dressing && (wantsRealCards || isNumbered(view) || !isOwnersGame(view));

/** The game's faces as they show, since playing cards have two looks. @param {Game} game */
export const facesOn = ({ view, faces }) => dressing?.realCardsFor(view) ?? faces;
