// A room's game as the table is asked to deal it.
import { Engine } from "../../engine/index.js";
import { deckIn } from "../../household/rooms/index.js";
import { animalOf, nameIn } from "./people.js";
import { misses } from "./protocol/company.js";
import { personOf, playersOf } from "./protocol/room.js";

/** @import { Seat } from "../../household/seats.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Game, Shown } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * How far into a game to begin: as this device saved it, or else after its picks.
 * @typedef {Shown & { save?: string, resultId?: string, skipsWait?: boolean }} Place
 */

/**
 * Only one of this household who plays here to the end is a person. Anyone else is a guest.
 * @param {Visit} visit
 * @param {Inside} peer
 * @param {Game} game
 * @param {string[]} [players] As they are now, since a computer may have taken a seat over.
 * @returns {Seat[]}
 */
export const seatsOnTable = (visit, peer, game, players) =>
  game.seats.map((id, seat) => {
    const sitter = personOf(peer.room, id);
    if (!sitter || (players && players[seat] !== "human")) return {};
    const isPlayer = playersOf(game)[seat] === id;
    const person = isPlayer && sitter.device === peer.device && visit.personBehind(id);
    const [name, animal] = [nameIn(peer.room, id), animalOf(sitter)];
    const isAway = !isPlayer || misses(peer, sitter);
    return { ...(person && { person }), guest: sitter.id, name, animal, isAway };
  });

/**
 * People come, go and change devices in mid-game.
 * @type {(table: import("../../table/index.js").Table, visit: Visit, peer: Inside, game: Game) => void}
 */
export function reseat(table, visit, peer, game) {
  const seats = seatsOnTable(visit, peer, game, table.game.view.setup.players);
  if (JSON.stringify(seats) !== JSON.stringify(table.game.seats)) table.amend({ seats });
}

/**
 * @param {Game} game
 * @param {Inside["decks"]} decks
 */
export function cardsOf(game, decks) {
  const dealt = Engine.inspect(game.save);
  return {
    query: dealt.error ? "" : dealt.setup.query,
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
