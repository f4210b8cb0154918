// Who sits where. What is said of a person follows them to any seat.
import { cleanName, MOST_CHARACTERS } from "../../household/names.js";
import { everyone, people, personCalled } from "../../household/people.js";
import { peopleIn } from "../../household/seats.js";

/** @import { Animal } from "../../household/people.js" */
/** @import { Seat } from "../../household/seats.js" */
/** @import { Traits, Wishes } from "../../household/setups.js" */

export const MOST_SEATS = 4;

/** @param {number} place */
const byPlace = (place) => `seat ${place}`;

/**
 * @param {string} name
 * @param {number} number
 */
const numbered = (name, number) => cleanName(name, MOST_CHARACTERS - 1) + number;

export class Seating {
  #traits;

  /** @param {Pick<Wishes, "seats" | "typed" | "traits">} seated */
  constructor({ seats, typed, traits }) {
    /** @type {Seat[]} */
    this.seats = seats.map((seat) => (seat.person && !people.get(seat.person) ? {} : seat));
    this.typed = [...typed];
    this.#traits = { ...traits };
  }

  /**
   * With each typed name: the person who has it, as the screen then shows, or else a newcomer. One that
   * is seated already gets a number.
   * @returns {Seat[]}
   */
  get occupants() {
    const seated = new Set(peopleIn(this.seats));
    /** @param {string} name */
    const keyOf = (name) => personCalled(name)?.id ?? name;
    return this.seats.map((seat, place) => {
      const given =
        seat.computer || seat.person || seat.guest ? "" : cleanName(this.typed[place] ?? "");
      if (!given) return seat;
      let name = given;
      for (let number = 2; seated.has(keyOf(name)); number++) name = numbered(given, number);
      seated.add(keyOf(name));
      const person = personCalled(name);
      return person ? { person: person.id } : { name };
    });
  }

  /** @param {number} count */
  resize(count) {
    this.seats = Array.from({ length: count }, (_, place) => this.seats[place] ?? {});
  }

  /** @param {number} place @param {string} player */
  seatPlayer(place, player) {
    this.seats[place] = player === "human" ? {} : { computer: player };
  }

  /** @param {number} place @param {string} typed */
  type(place, typed) {
    [this.seats[place], this.typed[place]] = [{}, typed];
  }

  /** Seats a person in the first seat that is nobody's, or else in one more. If they are seated, they leave. @param {string} person */
  toggle(person) {
    const { occupants } = this;
    const own = occupants.findIndex((seat) => seat.person === person);
    if (own >= 0) return this.type(own, "");
    const free = occupants.findIndex((seat) => !(seat.computer || seat.person || seat.name));
    const last = occupants.findLastIndex(({ computer }) => !computer);
    const isAlone = occupants.filter(({ computer }) => !computer).length === 1;
    const isFull = occupants.length === MOST_SEATS || isAlone;
    this.#seat(free >= 0 ? free : isFull && last >= 0 ? last : occupants.length, person);
  }

  seatEveryone() {
    [this.seats, this.typed] = [everyone().map(({ id }) => ({ person: id })), []];
  }

  /** An animal that someone is known by brings them to a seat that is nobody's. @param {number} place @param {Animal | null} animal */
  dress(place, animal) {
    const { occupants } = this;
    const { person, name } = occupants[place];
    const owners = everyone().filter((one) => animal && one.animal === animal);
    const isFree = owners.length === 1 && !peopleIn(occupants).includes(owners[0].id);
    if (!person && !name && isFree) this.#seat(place, owners[0].id);
    else this.note(place, { animal });
  }

  /** @param {number} place @returns {Traits} */
  traitsOf(place) {
    const { person } = this.occupants[place];
    const traits = { ...this.#traits[byPlace(place)], ...this.#traits[this.#keyOf(place)] };
    return { ...traits, age: traits.age ?? people.get(person ?? "")?.age ?? undefined };
  }

  /**
   * @param {number} place
   * @param {Traits} traits
   */
  note(place, traits) {
    const key = this.#keyOf(place);
    this.#traits[key] = { ...this.#traits[key], ...traits };
  }

  /** Once a name is whole, it takes over what was said of its seat while that had none. @param {number} place */
  claim(place) {
    const key = this.#keyOf(place);
    if (key === byPlace(place)) return;
    const { age, animal, ...help } = this.#traits[byPlace(place)] ?? {};
    const isKnown = this.occupants[place].person;
    this.#traits[key] = { ...help, ...(!isKnown && { age, animal }), ...this.#traits[key] };
    delete this.#traits[byPlace(place)];
  }

  /** A person's name is stored only with the person. */
  toJSON() {
    const { occupants } = this;
    return {
      seats: this.seats.map((seat, place) => (occupants[place].person ? occupants[place] : seat)),
      typed: Array.from(this.typed, (name = "") => (personCalled(cleanName(name)) ? "" : name)),
      traits: this.#traits,
    };
  }

  /** @param {number} place @param {string} person */
  #seat(place, person) {
    [this.seats[place], this.typed[place]] = [{ person }, ""];
    this.claim(place);
  }

  /** @param {number} place */
  #keyOf(place) {
    const { person, guest, name } = this.occupants[place];
    return person ?? guest ?? (name ? `name ${name}` : byPlace(place));
  }
}
