// The games that a deck can be played in.
import { Engine } from "../../engine/index.js";
import { sidesOf } from "./deck.js";
import { newestOf } from "./find.js";

/** @import { Deck } from "./deck.js" */

/**
 * A setup with this deck for its cards, as many as a deck's game has.
 * @param {Deck} deck
 * @param {string} query
 * @returns {string | undefined} Undefined if the deck is too short to play.
 */
export function queryWith(deck, query) {
  const anySize = Engine.edit(query, "cards", null);
  return Engine.choose(anySize, "deck", deck.id, sidesOf(deck)).setup?.query;
}

/**
 * The same game with its deck as the library now has it.
 * @param {import("../../table/index.js").Choice} choice
 */
export async function withNewestDeck(choice) {
  const { setup } = Engine.check(choice.query);
  const version = choice.deck ?? (setup?.faces === "deck" && setup.deck);
  const deck = version && (await newestOf(version));
  return deck ? { ...choice, deck, query: Engine.edit(choice.query, "deck", deck.id) } : choice;
}
