// What a device may do to a room. Each change gives a new room, which outranks the old in a merge.
import { latestGames, latestPeople } from "./merge.js";

/** @import { Game, Person, Plan, Room, Seat } from "./protocol.js" */

export const [FEWEST_SEATS, MOST_SEATS] = [2, 4];

/**
 * @param {string} maker
 * @returns {Room}
 */
export const newRoom = (maker) => ({
  plan: { revision: 0, maker, seats: [], removed: [] },
  people: [],
  games: [],
  wanted: 0,
});

/**
 * @param {Room} room
 * @param {string | null} id
 */
export const personOf = (room, id) => room.people.find((person) => person.id === id);

/**
 * Neither gone nor removed.
 * @param {Room} room
 * @param {Person | undefined} person
 */
export const isIn = (room, person) =>
  Boolean(person?.device && !room.plan.removed.includes(person.device));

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

/** @param {Seat} seat */
export const personIn = (seat) => ("person" in seat ? seat.person : null);

/**
 * @param {Room} room
 * @param {Person} person
 */
export const isSeated = (room, { id }) => room.plan.seats.some((seat) => personIn(seat) === id);

/** @param {Room} room */
export const hasMakerLeft = (room) => broughtBy(room, room.plan.maker)[0]?.device === "";

/** @param {Room} room */
export const nextNumber = (room) => (room.games.at(-1)?.number ?? 0) + 1;

/**
 * @param {Room} room
 * @param {Person} person
 * @param {Partial<Person>} changes
 */
export function withPerson(room, person, changes) {
  const revision = Math.max(0, ...room.people.map((other) => other.revision)) + 1;
  const people = latestPeople([...room.people, { ...person, ...changes, revision }]);
  return { ...room, people };
}

/**
 * @param {Room} room
 * @param {string} device
 * @param {Pick<Person, "name" | "animal">} who
 */
export function withArrival(room, device, { name, animal }) {
  const id = device + broughtBy(room, device).length;
  const arrival = room.people.length;
  return withPerson(room, { id, name, animal, arrival, device, revision: 0 }, {});
}

/**
 * A device takes over a person's seat. Whoever only watched on it was that person all along.
 * @param {Room} room
 * @param {Person} person
 * @param {string} device
 */
export const withSeatTaken = (room, person, device) =>
  peopleAt(room, device)
    .filter((other) => !isSeated(room, other) && !room.games.at(-1)?.seats.includes(other.id))
    .reduce(
      (changed, watcher) => withPerson(changed, watcher, { device: "" }),
      withPerson(room, person, { device }),
    );

/**
 * People leave a device for none, or come back to it, unless they have moved meanwhile.
 * @param {Room} room
 * @param {string[]} ids
 * @param {string} from
 * @param {string} to
 */
export const withPeopleMoved = (room, ids, from, to) =>
  room.people
    .filter(({ id, device }) => ids.includes(id) && device === from)
    .reduce((changed, person) => withPerson(changed, person, { device: to }), room);

/**
 * @param {Room} room
 * @param {Partial<Plan>} changes
 */
export const withPlan = (room, changes) => ({
  ...room,
  plan: { ...room.plan, ...changes, revision: room.plan.revision + 1 },
});

/**
 * @param {Room} room
 * @param {Seat} seat
 */
export const withSeat = (room, seat) =>
  withPlan(room, { seats: [...room.plan.seats, seat].slice(0, MOST_SEATS) });

/**
 * The maker's ruling on seats. Until the first game they go to people as they arrive, and then
 * to those of the last game who come back.
 * @param {Room} room
 */
export function withSeatsSettled(room) {
  const { seats } = room.plan;
  const kept = seats.filter(
    (seat) => "computer" in seat || isIn(room, personOf(room, seat.person)),
  );
  const arrivals = room.people
    .filter(({ id }) => room.games.at(-1)?.seats.includes(id) ?? true)
    .filter((person) => isIn(room, person) && !isSeated(room, person))
    .slice(0, MOST_SEATS - kept.length)
    .map(({ id }) => ({ person: id }));
  if (kept.length === seats.length && arrivals.length === 0) return room;
  return withPlan(room, { seats: [...kept, ...arrivals] });
}

/**
 * @param {Room} room
 * @param {Game} game
 */
const withGame = (room, game) => ({ ...room, games: latestGames([...room.games, game]) });

/**
 * @param {Room} room
 * @param {Pick<Game, "save" | "deck" | "score">} deal
 */
export const withDeal = (room, deal) =>
  withGame(room, {
    number: nextNumber(room),
    seats: room.plan.seats.map(personIn),
    picks: "",
    term: 0,
    ...deal,
  });

/**
 * @param {Room} room
 * @param {Game} game
 * @param {number} seat
 * @param {string} picks The log with that seat's move.
 */
export const withMove = (room, game, seat, picks) =>
  withGame(room, {
    ...game,
    picks,
    term: Math.max(game.term, personOf(room, game.seats[seat])?.revision ?? 0),
  });

/**
 * @param {Room} room
 * @param {number} number
 */
export const withWish = (room, number) => ({ ...room, wanted: Math.max(room.wanted, number) });
