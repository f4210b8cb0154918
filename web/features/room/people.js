// The people in a room: how this household's come into it, and what everyone is called.
import { ANIMALS, freeAnimals, givenName, isAnimal, people } from "../../household/people.js";
import { progressOf } from "../../household/results/index.js";
import { LONGEST_NAME } from "../../household/rooms/shape.js";
import { digestOf } from "../../platform/sealing.js";
import { isolated } from "../../words/phrases.js";
import { withArrival, withPerson } from "./protocol/changes.js";
import { isIn, isPlaying, personOf } from "./protocol/room.js";

/** @import { Kept, Person, Room } from "./protocol/protocol.js" */

/** The same each time that they come, and no use in another room. @type {(device: string, person: string) => string} */
export const idAt = (device, person) => device + digestOf(device + person).slice(0, 4);

/**
 * Brings someone in, or their name and animal up to date. Nobody shares an animal while there are enough.
 * @param {Room} room
 * @param {string} device
 * @param {Kept["own"][number]} own
 */
export function withIntroduction(room, device, { id, person }) {
  const [who, known] = [people.get(person), personOf(room, id)];
  const taken = room.people.flatMap((other) =>
    other !== known && other.device ? other.animal : [],
  );
  // Someone of the household may yet join, and should find her own.
  const liked = [who?.animal, known?.animal, ...freeAnimals(), ...ANIMALS].filter(isAnimal);
  const animal = liked.find((each) => !taken.includes(each)) ?? liked[0];
  const name = (who?.name || known?.name || "").slice(0, LONGEST_NAME);
  if (!known) return withArrival(room, { id, device, name, animal, strength: who?.age ?? "" });
  const isNews = known.device === device && (name !== known.name || animal !== known.animal);
  return isNews ? withPerson(room, id, { name, animal }) : room;
}

/** For evening up, if their games say enough and can be read. @param {string} person */
export const settledRankOf = (person) =>
  progressOf(person).then(
    ({ provisional, opponent }) => (provisional ? undefined : opponent),
    () => undefined,
  );

/** @param {Person | undefined} person */
export const animalOf = (person) => (isAnimal(person?.animal) ? person.animal : null);

/** @param {Person} person */
const calledBy = (person) => givenName({ name: person.name, animal: animalOf(person) });

/**
 * A second person of one name has a number after it.
 * @param {Room} room
 * @param {string | null | undefined} id
 */
export function nameIn(room, id) {
  const person = personOf(room, id);
  if (!person) return "";
  const name = calledBy(person);
  const earlier = room.people.slice(0, room.people.indexOf(person));
  const namesakes = earlier.filter((other) => calledBy(other) === name && isIn(room, other));
  return namesakes.length > 0 ? `${name} ${namesakes.length + 1}` : name;
}

/** As it goes into a sentence. @type {typeof nameIn} */
export const spokenName = (room, id) => isolated(nameIn(room, id));

/**
 * A player whom a newcomer may be, on a new device.
 * @param {Room} room
 * @param {Person} newcomer
 */
export const namesakeOf = (room, { id, name }) =>
  room.people.find(
    (other) =>
      name &&
      other.id !== id &&
      other.name === name &&
      !room.plan.removed.includes(other.id) &&
      (other.queued > 0 || isPlaying(room, other) || other.id === room.plan.dealer),
  );
