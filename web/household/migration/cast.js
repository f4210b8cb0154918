// The people in what an earlier release stored. There a name was a person, and so was a child's animal.
import { isText, listOf, oneOf, optional, shaped } from "../../platform/shapes.js";
import { AGES, isAnimal } from "../people.js";

/** @import { Player } from "../../engine/engine.js" */
/** @import { Animal, Person } from "../people.js" */
/** @import { Seat } from "../seats.js" */
/** @import { Old } from "./old-storage.js" */

/** The id of whoever played unnamed, with no other person at the table. */
export const YOU = "";
const NAMES_OF_YOU = ["", "あなた", "You"];

const isRegister = listOf(shaped({ id: isText, name: isText, age: optional(oneOf(AGES)) }));

/** The animals that were chosen, oldest first. @param {Old} old @returns {{ person: string, animal: Animal | null }[]} */
export const animalsIn = (old) =>
  [old.keys.get("animals")?.choices ?? []]
    .flat()
    .filter(shaped({ person: isText, animal: optional(isAnimal) }));

export class Cast {
  /** By name, or by a child's animal after a line break, which no name holds. @type {Map<string, Person>} */
  people = new Map();
  /** @type {{ id: string, name: string, age?: Person["age"] }[]} */
  #register;
  /** @type {ReturnType<typeof animalsIn>} */
  #animals;
  #idFor;

  /**
   * @param {Old} old
   * @param {(person: Omit<Person, "id">, key: string) => string} idFor
   */
  constructor(old, idFor) {
    const register = old.keys.get("people");
    this.#register = isRegister(register) ? register : [];
    this.#animals = animalsIn(old).filter(({ person }) => !person.startsWith("seat:"));
    this.#idFor = idFor;
    for (const { id } of this.#register) this.person(id);
    // A name with nothing but an animal is someone who was removed, which left the animal behind.
    if (this.#animals.some(({ person, animal }) => person === YOU && animal)) this.person(YOU);
  }

  /** The new id of someone's old one, which was the name that they first played under. @param {string} oldId */
  person = (oldId) => this.#called(this.#nameOf(oldId));

  /** @param {string} typed */
  named(typed) {
    const name = typed.normalize("NFC").trim();
    return NAMES_OF_YOU.includes(name) ? this.person(YOU) : this.#called(name);
  }

  /** Only one who is there already. @param {string} name */
  known = (name) => this.people.get(name)?.id;

  /** @param {Animal} animal */
  child = (animal) => this.#enter(`\n${animal}`, { name: "", animal, age: "small-child" });

  /**
   * Someone unnamed among several was nobody, and so was a person's second seat.
   * @param {Player[]} players
   * @param {string[]} names As typed.
   * @returns {Seat[]}
   */
  seats(players, names) {
    const isAlone = players.filter((player) => player === "human").length === 1;
    return players
      .map((player, seat) => {
        const typed = names[seat]?.trim() ?? "";
        return player === "human" && (typed || isAlone) ? this.named(typed) : null;
      })
      .map((person, seat, all) => (person && all.indexOf(person) === seat ? { person } : {}));
  }

  /** @param {string} oldId */
  #nameOf = (oldId) => this.#register.find(({ id }) => id === oldId)?.name ?? oldId.trim();

  /** @param {string} name */
  #called(name) {
    const chosen = this.#animals.findLast(({ person }) => this.#nameOf(person) === name);
    const age = this.#register.find((entry) => entry.name === name && entry.age)?.age ?? null;
    return this.#enter(name, { name, animal: chosen?.animal ?? null, age });
  }

  /** @param {string} key @param {Omit<Person, "id">} described */
  #enter(key, described) {
    const person = this.people.get(key) ?? { ...described, id: this.#idFor(described, key) };
    this.people.set(key, person);
    return person.id;
  }
}
