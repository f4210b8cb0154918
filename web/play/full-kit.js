import { classicFaces } from "../decks/classic.js";
import { facesOf, findDeck, keepDeck, payloadOf, sidesOf, titleOf } from "../decks/index.js";
import { plainFaces } from "../decks/plain.js";
import { showNotice } from "../screen/notice.js";
import { chosenLook } from "../storage/preferences.js";
import { isAvailable } from "../storage/store.js";
import { words } from "../words/language.js";

/** @import { Kit, Trouble } from "./game.js" */

export const playingCardFaces = () => (chosenLook.get() === "classic" ? classicFaces : plainFaces);

/**
 * @param {Kit["deck"] | null} deck
 * @returns {Promise<Kit | Trouble>}
 */
async function deckKit(deck) {
  if (!deck) return () => words.decks.missing;
  // Where nothing at all can be stored, the game says so itself.
  keepDeck(deck).then(
    (isKept) => isKept || !isAvailable() || showNotice(() => words.decks.notSaved),
  );
  return {
    faces: facesOf(deck),
    deck,
    deckTitle: titleOf(deck),
    sides: sidesOf(deck),
    payload: await payloadOf(deck),
  };
}

/**
 * @param {import("../engine.js").Setup} setup
 * @param {Kit["deck"]} [deck] Unless it is built in or kept.
 * @returns {Promise<Kit | Trouble>}
 */
export async function kitFor({ faces, deck: id }, deck) {
  if (faces === "deck") return deckKit(deck ?? (await findDeck(id)));
  if (faces === "pictures") return { faces: facesOf() };
  return { faces: faces === "cards" ? playingCardFaces() : plainFaces };
}
