import { isAvailable } from "../../platform/store.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import "./faces/faces.css";
import { facesOf, findDeck, keepDeck, payloadOf, sidesOf, titleOf } from "./index.js";

/** @import { Kit, Trouble } from "../../table/table.js" */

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
 * @param {import("../../engine/engine.js").Setup} setup
 * @param {Kit["deck"]} [deck] Unless it is built in or kept.
 * @returns {Promise<Kit | Trouble>}
 */
export async function cardsFor(setup, deck) {
  const { faces, deck: id } = setup;
  if (faces === "deck") return deckKit(deck ?? (await findDeck(id)));
  if (faces === "pictures") return { faces: facesOf() };
}
