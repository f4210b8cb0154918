// What a device has shown trails what it knows. That gap is how nobody misses a card.
import { Engine } from "../../../engine/index.js";
import { peopleAt } from "./room.js";

/** @import { Game, Room } from "./protocol.js" */

/** @typedef {{ number: number, picks: string }} Shown */

/**
 * @param {Room} room
 * @param {Game} game
 * @param {string} device
 */
export const seatsAt = (room, game, device) =>
  peopleAt(room, device)
    .map(({ id }) => game.seats.indexOf(id))
    .filter((seat) => seat >= 0);

/**
 * Where a device begins a game: after the last pick made at its seats, or for a watcher, at present.
 * @param {Room} room
 * @param {Game} game
 * @param {string} device
 * @returns {Shown}
 */
export const beginning = (room, game, device) => ({
  number: game.number,
  picks: Engine.beginning(game.picks, seatsAt(room, game, device)),
});

/**
 * @param {Room} room
 * @param {Shown | null} shown
 */
export const gameOf = (room, shown) => room.games.find(({ number }) => number === shown?.number);

/**
 * @param {Room} room
 * @param {Shown} shown
 * @param {string} device
 * @param {number} seat
 */
export function mayPick(room, shown, device, seat) {
  const game = gameOf(room, shown);
  return game?.picks === shown.picks && seatsAt(room, game, device).includes(seat);
}
