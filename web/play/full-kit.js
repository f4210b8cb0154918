import { classicFaces } from "../decks/classic.js";
import { pictureFaces } from "../decks/pictures.js";
import { plainFaces } from "../decks/plain.js";
import { chosenLook } from "../storage/preferences.js";

/** @import { Kit, Trouble } from "./game.js" */

/**
 * @param {import("../engine.js").Setup} setup
 * @param {Kit["deck"]} [_deck]
 * @returns {Promise<Kit | Trouble>}
 */
export async function kitFor({ faces }, _deck) {
  if (faces === "pictures") return { faces: pictureFaces };
  return { faces: faces === "cards" && chosenLook.get() === "classic" ? classicFaces : plainFaces };
}
