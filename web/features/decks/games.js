// The games that a deck can be played in.
import { Engine } from "../../engine/index.js";
import { sidesOf } from "./deck.js";
import { findDeck, newestOf } from "./find.js";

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
 * The same game with its deck as the library now has it. One of the usual size stays so, though the
 * deck has grown or shrunk.
 * @param {import("../../table/index.js").Choice} choice
 */
export async function withNewestDeck(choice) {
  const { setup } = Engine.check(choice.query);
  if (setup?.faces !== "deck") return choice;
  const old = choice.deck ?? (await findDeck(setup.deck));
  const deck = await newestOf(old ?? setup.deck);
  if (!deck) return choice;
  const isResized = old && old.id !== deck.id && queryWith(old, setup.query) === setup.query;
  const query = Engine.edit(choice.query, "deck", deck.id);
  return { ...choice, deck, query: isResized ? Engine.edit(query, "cards", null) : query };
}
