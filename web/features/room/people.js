// What the people in a room are called.
import { words } from "../../words/language.js";
import { ANIMALS, animalName, isAnimal } from "../characters/index.js";
import { broughtBy, isIn, isSeated, personOf } from "./protocol/room.js";

/** @import { Person, Room } from "./protocol/protocol.js" */
/** @import { Who } from "./storage.js" */

/** @param {Person[]} people */
export const animalsOf = (people) => people.flatMap(({ animal, device }) => (device ? animal : []));

/**
 * Everyone has an animal of their own while there are enough, and is called by it unless they gave a name.
 * @param {Who} who
 * @param {Person[]} others
 * @returns {Who}
 */
export function completed(who, others) {
  const liked = [who.animal, ...ANIMALS].filter(isAnimal);
  const animal = liked.find((each) => !animalsOf(others).includes(each)) ?? liked[0];
  return { name: who.name || animalName(animal), animal };
}

/**
 * A second person of one name has a number after it.
 * @param {Room} room
 * @param {string | null} id
 */
export function nameIn(room, id) {
  const person = personOf(room, id);
  if (!person) return "";
  const earlier = room.people.slice(0, room.people.indexOf(person));
  const namesakes = earlier.filter((other) => other.name === person.name && isIn(room, other));
  return namesakes.length > 0 ? `${person.name} ${namesakes.length + 1}` : person.name;
}

/**
 * A player whom a newcomer may be, on a new device.
 * @param {Room} room
 * @param {Person} newcomer
 */
export const namesakeOf = (room, { id, name }) =>
  room.people.find(
    (other) =>
      other.id !== id &&
      other.name === name &&
      !room.plan.removed.includes(other.device) &&
      (isSeated(room, other) || room.games.at(-1)?.seats.includes(other.id)),
  );

/** @param {Room} room */
export const makersName = (room) => broughtBy(room, room.plan.maker)[0]?.name ?? words.room.maker;
