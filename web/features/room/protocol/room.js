// What a room says. changes.js has what a device may do to one.
import { Engine } from "../../../engine/index.js";
import { MOST_SEATS } from "../../../household/rooms/shape.js";

/** @import { Seat } from "../../../household/seats.js" */
/** @import { Game, Person, Room } from "./protocol.js" */

export const FEWEST_SEATS = 2;

/**
 * @param {Room} room
 * @param {string | null | undefined} id
 */
export const personOf = (room, id) => room.people.find((person) => person.id === id);

/** @param {Room} room */
export const dealerOf = (room) => personOf(room, room.plan.dealer);

/**
 * Neither gone nor removed.
 * @param {Room} room
 * @param {Person | undefined} person
 */
export const isIn = (room, person) =>
  Boolean(person?.device && !room.plan.removed.includes(person.id));

/**
 * @param {Room} room
 * @param {string} device
 */
export const peopleAt = (room, device) =>
  room.people.filter((person) => person.device === device && isIn(room, person));

/**
 * Those whom a device brought, wherever they are now.
 * @param {Room} room
 * @param {string} device
 */
export const broughtBy = (room, device) => room.people.filter(({ id }) => id.startsWith(device));

/**
 * The next game's seats. They follow from the queue, so they wait for no device's word.
 * @param {Room} room
 * @returns {Seat[]}
 */
export function seatsOf(room) {
  const { computers } = room.plan;
  const first = room.people
    .filter((person) => person.queued > 0 && isIn(room, person))
    .sort((one, other) => one.queued - other.queued)
    .slice(0, MOST_SEATS - computers.length);
  return [
    ...room.people.filter((person) => first.includes(person)).map(({ id }) => ({ guest: id })),
    ...computers.map((computer) => ({ computer })),
  ];
}

/** Whether the engine gave this id to a seat that was still empty. @param {string} id */
export const isNobody = (id) => id.startsWith("nobody#");

/** @param {Room} room */
export const hasFreeSeat = (room) => seatsOf(room).length < MOST_SEATS;

/**
 * For the next game.
 * @param {Room} room
 * @param {Person} person
 */
export const isSeated = (room, { id }) => seatsOf(room).some(({ guest }) => guest === id);

/** By seat, the people whose game it still is. @param {Game} game */
export function playersOf({ seats, picks }) {
  const givenUp = Engine.seatsGivenUp(picks);
  return seats.map((id, seat) => (givenUp.includes(seat) ? null : id));
}

/**
 * In the latest game.
 * @param {Room} room
 * @param {Person} person
 */
export const isPlaying = ({ games }, { id }) =>
  games.slice(-1).some((game) => playersOf(game).includes(id));

/** @param {Room} room */
export const nextNumber = (room) => (room.games.at(-1)?.number ?? 0) + 1;

/**
 * Whether its deck's owner has deleted that.
 * @param {Room} room
 * @param {Game} game
 */
export const isErased = ({ erased }, { number }) => erased.includes(number);
