// What a device may do to a room. Each change gives a new room, which outranks the old in a merge.
import { MOST_SEATS, MOST_TERMS } from "../../../household/rooms/shape.js";
import { merged } from "./merge.js";
import * as rooms from "./room.js";

/** @import { Game, Person, Plan, Room, Rules } from "./protocol.js" */

/** @param {Room} room */
const nextRevision = ({ people }) => Math.max(0, ...people.map(({ revision }) => revision)) + 1;

/**
 * @param {Room} room
 * @param {string} id
 * @param {Partial<Person>} changes
 */
export function withPerson(room, id, changes) {
  const person = rooms.personOf(room, id);
  const people = person && [{ ...person, ...changes, revision: nextRevision(room) }];
  return merged(room, { people });
}

/**
 * @param {Room} room
 * @param {Partial<Plan>} changes
 */
export const withPlan = (room, changes) => ({
  ...room,
  plan: { ...room.plan, ...changes, revision: room.plan.revision + 1 },
});

/**
 * What was set for those who are not seated now stays theirs.
 * @param {Room} room
 * @param {Partial<Rules>} changes
 */
export function withRules(room, { terms = [], ...changes }) {
  const { rules } = room.plan;
  const others = rules.terms.filter(({ id }) => !terms.some((one) => one.id === id));
  const kept = [...others.filter(({ id }) => !rooms.isNobody(id)), ...terms].slice(-MOST_TERMS);
  return withPlan(room, { rules: { ...rules, ...changes, terms: kept } });
}

/**
 * Evening up begins afresh once it is switched on, or has other cards or ages to go by.
 * @param {Room} room
 * @param {Omit<Rules, "since">} wishes
 */
export function withWishes(room, wishes) {
  const { query, evensUp, since, terms } = room.plan.rules;
  const hasNewAge = terms.some(({ id, strength }) =>
    wishes.terms.some((one) => one.id === id && strength && one.strength !== strength),
  );
  const isSame = query === wishes.query && evensUp === wishes.evensUp && !hasNewAge;
  return withRules(room, { ...wishes, since: isSame ? since : rooms.nextNumber(room) });
}

/**
 * Until the first game, whoever arrives is there to play.
 * @param {Room} room
 * @param {Pick<Person, "id" | "name" | "animal" | "strength" | "device">} who
 */
export function withArrival(room, who) {
  const revision = nextRevision(room);
  const queued = room.games.length === 0 ? revision : 0;
  return merged(room, { people: [{ ...who, arrival: room.people.length, queued, revision }] });
}

/**
 * @param {string} dealer
 * @param {Partial<Rules>} [asked]
 * @returns {Room}
 */
export function newRoom(dealer, asked) {
  const rules = { query: "", evensUp: false, since: 0, deck: null, terms: [], ...asked };
  const plan = { revision: 0, dealer, rules, computers: [], removed: [] };
  return { plan, people: [], games: [], reached: [], erased: [], wanted: 0 };
}

/**
 * Someone is to play from the next game.
 * @param {Room} room
 * @param {string} id
 * @param {string} [instead] Whose seat they take, if not a free one.
 */
export function withSeat(room, id, instead = "") {
  const queued = rooms.personOf(room, instead)?.queued || nextRevision(room);
  return withPerson(withPerson(room, instead, { queued: 0 }), id, { queued });
}

/**
 * Someone else deals. One who is missed is not dealt in again, if the others make a game.
 * @param {Room} room
 * @param {string} heir
 * @param {boolean} isMissed The dealer until now.
 */
export function withDealer(room, heir, isMissed) {
  const without = withPerson(room, room.plan.dealer, { queued: 0 });
  const goesOn = isMissed && rooms.seatsOf(without).length >= rooms.FEWEST_SEATS;
  return withPlan(goesOn ? without : room, { dealer: heir });
}

/**
 * Someone who was out of the room has their seat again, unless the seats have filled meanwhile.
 * @param {Room} room
 * @param {Person} person
 * @param {string} device
 */
function withPersonAt(room, person, device) {
  const isBack = person.queued > 0 && !rooms.isIn(room, person);
  const queued = isBack ? nextRevision(room) : person.queued;
  return withPerson(room, person.id, { device, queued });
}

/**
 * People leave a device for another or for none, or come back to one, unless they have moved meanwhile.
 * @param {Room} room
 * @param {string[]} ids
 * @param {string} from
 * @param {string} to
 */
export const withPeopleMoved = (room, ids, from, to) =>
  room.people
    .filter(({ id, device }) => ids.includes(id) && device === from)
    .reduce((changed, person) => withPersonAt(changed, person, to), room);

/**
 * @param {Room} room
 * @param {Person} person
 */
export const withRemoval = (room, { id }) =>
  withPlan(room, { removed: [...new Set([...room.plan.removed, id])] });

/**
 * @param {Room} room
 * @param {Person} person
 */
export const withRemovalUndone = (room, person) =>
  withPlan(withPersonAt(room, person, person.device), {
    removed: room.plan.removed.filter((id) => id !== person.id),
  });

/**
 * @param {Room} room
 * @param {string} computer
 */
export const withComputer = (room, computer) =>
  withPlan(room, { computers: [...room.plan.computers, computer].slice(0, MOST_SEATS - 1) });

/**
 * @param {Room} room
 * @param {Pick<Game, "save" | "deck" | "past" | "changed">} deal
 */
export function withDeal(room, deal) {
  const seats = rooms.seatsOf(room).map(({ guest }) => guest ?? null);
  const game = { number: rooms.nextNumber(room), seats, picks: "", term: 0, ...deal };
  return merged(room, { games: [game] });
}

/**
 * @param {Room} room
 * @param {Game} game
 * @param {number} seat
 * @param {string} picks The log with that seat's move.
 */
export function withMove(room, game, seat, picks) {
  const term = Math.max(game.term, rooms.personOf(room, game.seats[seat])?.revision ?? 0);
  return merged(room, { games: [{ ...game, picks, term }] });
}

/**
 * A game goes on without one of its people, who is not dealt in again. It outranks whatever they
 * have picked offline.
 * @param {Room} room
 * @param {Game} game
 * @param {number} seat
 * @param {string} picks The log with that.
 * @param {string} [standIn] Who has the seat now.
 */
export function withSeatGivenUp(room, game, seat, picks, standIn) {
  const unseated = withPerson(room, game.seats[seat] ?? "", { queued: 0 });
  const moved = withMove(unseated, game, seat, picks);
  return standIn && rooms.hasFreeSeat(moved) ? withComputer(moved, standIn) : moved;
}

/**
 * @param {Room} room
 * @param {string} device
 * @param {number} number The game that is on its table.
 */
export const withGameReached = (room, device, number) =>
  merged(room, { reached: rooms.peopleAt(room, device).map(({ id }) => ({ id, number })) });

/**
 * @param {Room} room
 * @param {number} wanted
 */
export const withWish = (room, wanted) => merged(room, { wanted });
