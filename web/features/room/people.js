// What the people in a room are called.
import { words } from "../../words/language.js";
import { ANIMALS, animalName, isAnimal } from "../characters/index.js";
import { broughtBy, isIn, personOf } from "./protocol/room.js";

/** @import { Person, Room } from "./protocol/protocol.js" */
/** @import { Who } from "./storage.js" */

/**
 * Everyone has an animal, and is called by it unless they gave a name.
 * @param {Who} who
 * @param {Person[]} others
 * @returns {Who}
 */
export function completed(who, others) {
  const free = ANIMALS.find((animal) => others.every((other) => other.animal !== animal));
  const animal = isAnimal(who.animal) ? who.animal : (free ?? ANIMALS[0]);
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

/** @param {Room} room */
export const makersName = (room) => broughtBy(room, room.plan.maker)[0]?.name ?? words.room.maker;
