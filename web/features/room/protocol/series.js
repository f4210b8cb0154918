// A room as the series that the engine is asked about.
import { Engine } from "../../../engine/index.js";
import { FEWEST_SEATS, isNobody, nextNumber, personOf, seatsOf } from "./room.js";

/** @import { Engine as Instance } from "../../../engine/engine.js" */
/** @import { Seat } from "../../../household/seats.js" */
/** @import { Sitting } from "../../../household/series.js" */
/** @import { Game, Room, Terms } from "./protocol.js" */

/** @type {(seats: Seat[], games: object[], asked?: object) => Sitting} */
export const seriesOf = (seats, games, asked = {}) =>
  /** @type {Sitting} */ ({ id: "room", kind: "room", seats, asked, games });

/**
 * Up to a game, and with it once it has ended. A seat that a computer has taken over is the computer's.
 * @param {Game} game
 * @param {string[]} players As they are now.
 * @param {Instance} engine It has the game.
 */
export function seriesWith(game, players, engine) {
  const seats = players.map((player, seat) =>
    player === "human" ? { guest: game.seats[seat] ?? "" } : { computer: player },
  );
  const played = engine.conclude(seriesOf(seats, game.past), {});
  return seriesOf(seats, played && !played.error ? [...game.past, played] : game.past);
}

/**
 * The next game's, with empty ones up to two. What was set for an empty one goes to whoever takes it.
 * @param {Room} room
 * @returns {Seat[]}
 */
function seatsWithTerms(room) {
  const taken = seatsOf(room);
  const seats = [...taken, ...Array(Math.max(0, FEWEST_SEATS - taken.length)).fill({})];
  const { terms } = room.plan.rules;
  const unclaimed = terms.filter(({ id }) => isNobody(id));
  return Engine.seatIds(seats).map((id, seat) => {
    const { guest, computer } = seats[seat];
    const { tries, again, strength } =
      terms.find((one) => one.id === id) ?? (computer ? undefined : unclaimed.shift()) ?? {};
    return { ...seats[seat], tries, again, strength: strength || personOf(room, guest)?.strength };
  });
}

/** @param {Seat[]} seats @returns {Terms[]} */
export const termsOf = (seats) =>
  Engine.seatIds(seats).map((id, seat) => {
    const { tries, again, strength } = seats[seat];
    return { id, tries, again, strength };
  });

/**
 * As it stands for the next game.
 * @param {Room} room
 * @param {Instance} engine One to spare.
 */
export function nextSeries(room, engine) {
  const { query, evensUp, since } = room.plan.rules;
  const games = room.games.slice(-1).flatMap((last) => {
    engine.replayLog(last.save, last.seats, last.picks);
    engine.fastForward();
    return seriesWith(last, engine.view().setup.players, engine).games;
  });
  const asked = { query, evensUp, since: since < nextNumber(room) ? 0 : games.length };
  return seriesOf(seatsWithTerms(room), games, asked);
}
