// Who sits where. What is said of a person goes by their name, so it follows them to any seat.
import { ageOf, cleanName, MOST_CHARACTERS, personNamed, personsOf } from "../people/index.js";

/** @import { Player } from "../../engine/engine.js" */
/** @import { Age } from "../../engine/ranks.js" */
/** @import { Animal } from "../characters/index.js" */

/** @typedef {{ age?: Age, tries?: string, again?: string, animal?: Animal | null }} Traits */

/**
 * @typedef {object} Seated
 * @property {(Player | "just-right")[]} players
 * @property {string[]} typed By seat. One that is empty keeps its name, for when it is taken again.
 * @property {Record<string, Traits>} traits By name or, for someone without one, by seat.
 */

/** @param {number} seat */
const bySeat = (seat) => `seat ${seat}`;

/**
 * @param {string} name
 * @param {number} number
 */
function numbered(name, number) {
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return characters.slice(0, MOST_CHARACTERS - 1).join("") + number;
}

export class Seating {
  #traits;

  /** @param {Seated} seated */
  constructor({ players, typed, traits }) {
    this.players = [...players];
    this.typed = [...typed];
    this.#traits = { ...traits };
  }

  /** As they will be played under: a name that is already seated gets a number. */
  get names() {
    const seated = new Set();
    return this.players.map((player, seat) => {
      const given = player === "human" ? cleanName(this.typed[seat] ?? "") : "";
      let name = given;
      for (let number = 2; name && seated.has(personNamed(name)); number++)
        name = numbered(given, number);
      if (name) seated.add(personNamed(name));
      return name;
    });
  }

  get persons() {
    return personsOf(/** @type {Player[]} */ (this.players), this.names);
  }

  /** @param {number} seats */
  resize(seats) {
    this.players = Array.from({ length: seats }, (_, seat) => this.players[seat] ?? "human");
  }

  /** @param {number} seat @returns {Traits} */
  traitsOf(seat) {
    const person = this.persons[seat];
    const traits = { ...this.#traits[bySeat(seat)], ...this.#traits[this.#keyOf(seat)] };
    return { ...traits, age: traits.age ?? (person === null ? null : ageOf(person)) ?? undefined };
  }

  /**
   * @param {number} seat
   * @param {Traits} traits
   */
  note(seat, traits) {
    const key = this.#keyOf(seat);
    this.#traits[key] = { ...this.#traits[key], ...traits };
  }

  /** Once a name is whole, it takes over what was said of its seat while that had none. @param {number} seat */
  claim(seat) {
    if (!this.names[seat]) return;
    const key = this.#keyOf(seat);
    this.#traits[key] = { ...this.#traits[bySeat(seat)], ...this.#traits[key] };
    delete this.#traits[bySeat(seat)];
  }

  /** Seats a name where the first unnamed person sits, or else the last. If it is seated, it leaves. @param {string} name */
  toggle(name) {
    const { names } = this;
    const people = this.players.flatMap((player, seat) => (player === "human" ? seat : []));
    const own = names.indexOf(name);
    const seat = own >= 0 ? own : (people.find((one) => !names[one]) ?? Math.max(...people));
    this.typed[seat] = own >= 0 ? "" : name;
    this.claim(seat);
  }

  /** @returns {Seated} */
  toJSON() {
    return {
      players: this.players,
      typed: Array.from(this.typed, (name) => name ?? ""),
      traits: this.#traits,
    };
  }

  /** @param {number} seat */
  #keyOf(seat) {
    return this.names[seat] ? `name ${this.names[seat]}` : bySeat(seat);
  }
}
