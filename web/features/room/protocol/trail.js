// Which of a room's games a device shows, and from where. Within a game the engine says what is next.
import { Engine } from "../../../engine/index.js";
import { isErased, peopleAt, playersOf } from "./room.js";

/** @import { Game, Room, Shown } from "./protocol.js" */

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} device
 */
export function seatsAt(room, game, device) {
  const own = peopleAt(room, device).map(({ id }) => id);
  return playersOf(game).flatMap((id, seat) => (id && own.includes(id) ? seat : []));
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} device
 * @returns {Shown}
 */
export const beginning = (room, game, device) => ({
  number: game.number,
  opening: game.save,
  picks: Engine.beginning(game.picks, seatsAt(room, game, device)),
});

/**
 * @param {Room} room
 * @param {Shown | null} shown
 */
export const gameOf = (room, shown) =>
  room.games.find(({ number, save }) => number === shown?.number && save === shown.opening);

/**
 * The game to show after this one: the first that the device has a seat in, or else the latest.
 * @param {Room} room
 * @param {Shown | null} shown
 * @param {string} device
 */
export function gameAfter(room, shown, device) {
  const current = gameOf(room, shown);
  const later = room.games.filter(
    (game) => game !== current && game.number >= (shown?.number ?? 0) && !isErased(room, game),
  );
  return later.find((game) => seatsAt(room, game, device).length > 0) ?? later.at(-1);
}
