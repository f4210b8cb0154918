// Who sits where. A game carries its seats, and nothing works them out from a name afterwards.
import { preference } from "../platform/preferences.js";
import { isText, listOf, optional, shaped } from "../platform/shapes.js";
import { words } from "../words/language.js";
import { seatNames } from "../words/phrases.js";
import { changePerson, givenName, isAnimal, people } from "./people.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Animal } from "./people.js" */
/** @import { HeirOf } from "./store/store.js" */

/**
 * A person of this device, a guest, a computer or, with none of those, nobody in particular.
 * @typedef {object} Seat
 * @property {string | null} [person]
 * @property {string} [guest] Their id, which means something only in their room or class. With a
 *   `person` too, the seat is recorded as theirs, and shown as the room knows them.
 * @property {string} [computer] In a series: its level, or "just-right". A game's setup says which plays.
 * @property {string} [name] A guest's, or a team's.
 * @property {Animal | null} [animal] A guest's or nobody's.
 * @property {boolean} [isAway] A guest's device is not answering.
 * @property {string} [strength] An age or a rank, for a seat that is no person's.
 * @property {string} [tries] Help that was set by hand, spelled as in the address.
 * @property {string} [again]
 */

export const isSeats = listOf(
  shaped({ person: optional(isText), guest: optional(isText), name: optional(isText) }),
);

/** What the opening duel's players have chosen to look like, by seat. */
export const seatAnimals = preference(
  "seat-animals",
  listOf(optional(isAnimal)),
  /** @type {(Animal | null)[]} */ ([]),
);

/** @param {Seat} seat @param {number} place @param {Animal | null} animal */
export function dressSeat({ person }, place, animal) {
  if (person) return void changePerson(person, { animal });
  const animals = seatAnimals.get();
  const length = Math.max(animals.length, place + 1);
  seatAnimals.set(
    Array.from({ length }, (_, one) => (one === place ? animal : (animals[one] ?? null))),
  );
}

/** @param {Seat} seat */
const sitterIn = (seat) => (seat.person && !seat.guest ? (people.get(seat.person) ?? {}) : seat);

/** @param {Seat} seat @returns {Animal | null} */
export const animalAt = (seat) => /** @type {Seat} */ (sitterIn(seat)).animal ?? null;

/**
 * As they are shown.
 * @param {Pick<Setup, "players">} setup
 * @param {Seat[]} seats
 */
export function namesAt(setup, seats) {
  const { you, partner } = words.status;
  const isOneToOne = seats.length === 2 && seats.filter(({ guest }) => guest).length === 1;
  const names = seats.map((seat) => {
    const given = seat.person || seat.guest ? givenName(sitterIn(seat)) : seat.name;
    return given || (isOneToOne ? (seat.guest ? partner : you) : "");
  });
  return seatNames(setup, names);
}

/** Whether the game is for one, and nobody has been named as that one. @param {Pick<Setup, "players">} setup @param {Seat[]} seats */
export function lacksLonePlayer(setup, seats) {
  const lone = seats[loneSeatOf(setup)];
  return Boolean(lone) && !(lone.person || lone.guest || lone.name);
}

/** The one seat that no computer has, or else -1. @param {Pick<Setup, "players">} setup */
export const loneSeatOf = ({ players }) =>
  players.indexOf("human") === players.lastIndexOf("human") ? players.indexOf("human") : -1;

/**
 * Seats with one person in the first that no computer has.
 * @param {Pick<Setup, "players">} setup
 * @param {string | null | undefined} person
 * @returns {Seat[]}
 */
export const seatsWith = ({ players }, person) =>
  players.map((_, seat) => (person && seat === players.indexOf("human") ? { person } : {}));

/** For another game on this device alone. @param {Seat[]} seats @returns {Seat[]} */
export const withoutGuests = (seats) =>
  seats.map((seat) => (seat.guest ? { person: seat.person } : seat));

/** @param {{ person?: string | null }[]} seats */
export const peopleIn = (seats) => seats.flatMap(({ person }) => person ?? []);

/**
 * The seats after people are merged or removed. Nobody gets two, and nobody inherits one.
 * @template {{ person?: string | null }} S
 * @param {S[]} seats
 * @param {HeirOf} heirOf
 * @param {(seat: S) => S} vacated
 * @returns {S[] | undefined} Undefined once the last of its people has gone.
 */
export function withHeirs(seats, heirOf, vacated) {
  const heirs = seats.map(({ person }) => (person ? heirOf(person) : null));
  if (peopleIn(seats).length > 0 && !heirs.some(Boolean)) return undefined;
  return seats.map((seat, index) => {
    if (!seat.person) return seat;
    const person = heirs[index];
    return person && heirs.indexOf(person) === index ? { ...seat, person } : vacated(seat);
  });
}

/**
 * A declaration's `withPeople`, for a record with a game's seats.
 * @template {{ seats: Seat[] }} T
 * @param {T} record
 * @param {HeirOf} heirOf
 */
export function withSeatsInherited(record, heirOf) {
  const seats = withHeirs(record.seats, heirOf, () => ({}));
  return seats && { ...record, seats };
}
