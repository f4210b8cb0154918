// The games that a deck can be played in, and links to them.
import { Engine } from "../../../engine/index.js";
import { linkTo } from "../../../table/links.js";
import { language } from "../../../words/language.js";
import { builtInDeck } from "../built-in/index.js";
import { sidesOf } from "../deck.js";
import { payloadOf } from "../index.js";

/** @import { App } from "../../../table/game-table.js" */
/** @import { Deck } from "../deck.js" */

/**
 * A setup with this deck for its cards, as many as a deck's game has.
 * @param {Deck} deck
 * @param {string} query
 * @returns {string | undefined} Undefined if the deck is too short to play.
 */
export function queryWith(deck, query) {
  const anySize = query.replace(/(^|&)cards=\d+/, "");
  return Engine.choose(anySize, "deck", deck.id, sidesOf(deck)).setup?.query;
}

/** The players and rules on the table stay. @param {App} app @param {Deck} deck */
export function playDeck(app, deck) {
  const { view, typedNames } = app.game;
  const query = queryWith(deck, view.setup.baseQuery) ?? "";
  return app.dealer.start({ query, names: typedNames, deck });
}

/**
 * @param {Deck} deck
 * @param {string} query
 * @returns {Promise<string | null>} Null if no link can carry the deck.
 */
export async function linkToDeck(deck, query) {
  const payload = await payloadOf(deck);
  if (!payload && !builtInDeck(deck.id)) return null;
  return linkTo(language === "ja" ? query : `${query}&lang=${language}`, { deck: payload });
}
