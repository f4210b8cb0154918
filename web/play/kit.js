import { plainFaces } from "../decks/plain.js";
import { chosenLook } from "../storage/preferences.js";

/**
 * The kit of a game that the page's first part can play by itself. full-kit.js has the others.
 * @param {import("../engine.js").Setup} setup
 * @param {string | null} [race]
 * @returns {import("./game.js").Kit | null}
 */
export function plainKitFor({ faces, hasComputer }, race) {
  const isPlain = faces === "letters" || (faces === "cards" && chosenLook.get() === "plain");
  return isPlain && !hasComputer && !race ? { faces: plainFaces } : null;
}
