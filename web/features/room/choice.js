// A room's game as the table is asked to deal it.
import { Engine } from "../../engine/index.js";
import { deckFromJson } from "../../household/decks/index.js";
import { nameIn } from "./people.js";

/** @import { Game, Peer, Room } from "./protocol/protocol.js" */

/**
 * How far into a game to begin: as this device saved it, or else after its picks.
 * @typedef {import("./protocol/trail.js").Shown & { save?: string, resultId?: string, skipsWait?: boolean }} Place
 */

/** @param {string} text */
function deckIn(text) {
  try {
    return deckFromJson(JSON.parse(text)).deck;
  } catch {
    return undefined;
  }
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {Peer["decks"]} decks
 */
export function choiceOf(room, game, decks) {
  const dealt = Engine.inspect(game.save);
  return {
    query: dealt.error ? "" : dealt.setup.query,
    names: game.seats.map((id) => nameIn(room, id)),
    deck: game.deck ? deckIn(decks[game.deck.digest]) : undefined,
  };
}

/**
 * @param {import("../../engine/engine.js").Engine} engine
 * @param {Game} game
 * @param {Place} place
 */
export function goTo(engine, game, { save, picks, skipsWait }) {
  if (save && !engine.load(save).error) return;
  engine.replayLog(game.save, game.seats, picks);
  if (skipsWait) engine.fastForward();
}
