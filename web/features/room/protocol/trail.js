// What a device has shown trails what it knows. That gap is how nobody misses a card.
import { countOf, firstPicks, pickAt, sharedPicks, withPick } from "./picks.js";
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
export function beginning(room, game, device) {
  const seats = seatsAt(room, game, device);
  let count = countOf(game.picks);
  while (seats.length > 0 && count > 0 && !seats.includes(pickAt(game.picks, count - 1).seat))
    count--;
  return { number: game.number, picks: firstPicks(game.picks, count) };
}

/**
 * @param {Room} room
 * @param {Shown | null} shown
 */
export const gameOf = (room, shown) => room.games.find(({ number }) => number === shown?.number);

/**
 * Where to go back to, if a pick that was shown has lost to another made for the same seat.
 * @param {Game} game
 * @param {Shown} shown
 */
export const rewound = (game, shown) =>
  game.picks.startsWith(shown.picks)
    ? undefined
    : { number: shown.number, picks: sharedPicks(game.picks, shown.picks) };

/**
 * @param {Game} game
 * @param {Shown} shown
 */
export const unshownPick = (game, shown) =>
  game.picks.length > shown.picks.length ? pickAt(game.picks, countOf(shown.picks)) : undefined;

/**
 * @param {Shown} shown
 * @param {import("./picks.js").Pick} pick
 */
export const showing = (shown, pick) => ({ ...shown, picks: withPick(shown.picks, pick) });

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
