// The games that a deck can be played in.
import { Engine } from "../../engine/index.js";
import { sidesOf } from "./deck.js";
import { findDeck, newestOf } from "./find.js";
import { pairsThatFit } from "./pairs-that-fit.js";

/** @import { Deck } from "./deck.js" */

/**
 * Face up, a game is only as large as lets every word be read.
 * @param {Deck} deck
 * @param {import("../../engine/engine.js").Setup} setup
 */
function readableCards({ rows }, { faceup, cards }) {
  return faceup === "yes" ? `${2 * pairsThatFit(rows, Number(cards) / 2)}` : cards;
}

/**
 * A setup with this deck for its cards, as many as a deck's game has.
 * @param {Deck} deck
 * @param {string} query
 * @returns {string | undefined} Undefined if the deck is too short to play.
 */
export function queryWith(deck, query) {
  const sides = sidesOf(deck);
  const { setup } = Engine.choose(Engine.edit(query, "cards", null), "deck", deck.id, sides);
  return (
    setup && Engine.choose(setup.query, "cards", readableCards(deck, setup), sides).setup?.query
  );
}

/**
 * The query with the size of that deck's game, and all else as it is.
 * @param {Deck} deck
 * @param {string} query
 */
export function sizedFor(deck, query) {
  const { setup } = Engine.check(queryWith(deck, query) ?? query);
  return setup ? Engine.edit(query, "cards", setup.cards) : query;
}

/**
 * The same game with its deck as the library now has it. One of the usual size stays so, though the
 * deck has grown or shrunk.
 * @template {{ query: string, deck?: Deck }} Choice
 * @param {Choice} choice
 * @returns {Promise<Choice>}
 */
export async function withNewestDeck(choice) {
  const { setup } = Engine.check(choice.query);
  if (setup?.faces !== "deck") return choice;
  const old = choice.deck ?? (await findDeck(setup.deck));
  // Where the library cannot be read, the version at hand still plays.
  const deck = await newestOf(old ?? setup.deck).catch(() => old);
  if (!deck) return choice;
  const isResized = old && old.id !== deck.id && queryWith(old, setup.query) === setup.query;
  const query = Engine.edit(choice.query, "deck", deck.id);
  return { ...choice, deck, query: isResized ? sizedFor(deck, query) : query };
}
