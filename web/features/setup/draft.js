// What the setup dialog holds until Start. Which choices go together is the engine's to say.
import { sidesOf } from "../decks/deck.js";
import { cleanName, personsOf } from "../people/index.js";

/** @import { Handicap, Strength } from "../../engine/ranks.js" */
/** @import { Deck } from "../decks/deck.js" */
/** @import { Engine, OptionName, OptionRow, Player, Problem, Setup } from "../../engine/engine.js" */

export const JUST_RIGHT = "just-right";

export class Draft {
  /** @type {Setup} */
  setup;
  table = /** @type {Record<OptionName, OptionRow>} */ ({});
  /** @type {Deck | undefined} */
  deck;
  /** By seat. @type {string[]} */
  names;
  /** By seat: a player, or the computer that follows a person's rank. @type {string[]} */
  seats;
  /** Those with games in the records. @type {{ name: string, recalls: (string | null)[] }[]} */
  people = [];
  /** The latest first. @type {string[]} */
  namesUsed = [];
  /** By seat, what was answered for someone with no rank. @type {Strength[]} */
  ages = [];
  evensUp = false;
  /** What evening up chose, once every seat's strength is known. @type {Handicap | undefined} */
  handicap;
  #engine;
  #changed;
  /** Evening up plays games out, which is too slow for every letter typed. @type {Map<string, ReturnType<typeof Engine.evenUp>>} */
  #answers = new Map();

  /**
   * @param {typeof Engine} engine
   * @param {{ setup: Setup, names: string[], deck?: Deck }} start
   * @param {() => void} changed
   */
  constructor(engine, { setup, names, deck }, changed) {
    this.#engine = engine;
    this.#changed = changed;
    this.setup = engine.check(setup.baseQuery).setup ?? setup;
    this.deck = deck;
    this.names = [...names];
    this.seats = [...setup.players];
    this.#settle();
  }

  /** @param {Partial<Pick<Draft, "people" | "namesUsed" | "ages" | "seats" | "evensUp">>} facts */
  learn(facts) {
    Object.assign(this, facts);
    this.#update();
  }

  /**
   * @param {OptionName} name
   * @param {string | string[]} value
   * @param {Deck} [deck] The one that the value names.
   * @returns {Problem["error"] | undefined} Why not.
   */
  choose(name, value, deck) {
    if (name === "tries" || name === "again") this.evensUp = false;
    const refusal = this.#set(name, value, deck);
    this.#update();
    return refusal;
  }

  /** @param {string[]} seats */
  seat(seats) {
    this.seats = seats;
    this.#update();
  }

  /**
   * @param {number} seat
   * @param {string} typed
   */
  name(seat, typed) {
    this.names = Object.assign(this.typedNames, { [seat]: cleanName(typed) });
    this.#update();
  }

  /** @param {boolean} evensUp */
  evenUp(evensUp) {
    this.evensUp = evensUp;
    this.#dropHandicap();
    this.#update();
  }

  /** With no gaps. An empty seat keeps its name, for when someone sits there again. */
  get typedNames() {
    return this.table.first.values.map((_, seat) => this.names[seat] ?? "");
  }

  /** The rank that matches the first person at the table. */
  get justRight() {
    const person = this.#persons().find((one) => one !== null);
    return this.#progressOf(person).opponent;
  }

  /** By seat. Null for someone with no rank yet. @returns {(Strength | null)[]} */
  get ranks() {
    const persons = this.#persons();
    return this.setup.players.map((player, seat) =>
      player === "human" ? this.#progressOf(persons[seat]).rank : player,
    );
  }

  #persons() {
    return personsOf(/** @type {Player[]} */ (this.seats), this.names);
  }

  /** @param {string | null | undefined} person */
  #progressOf(person) {
    const recalls = this.people.find(({ name }) => name === person)?.recalls ?? [];
    return /** @type {import("../../engine/ranks.js").Progress} */ (this.#engine.rankOf(recalls));
  }

  /**
   * @param {OptionName} name
   * @param {unknown} value
   */
  #set(name, value, deck = this.deck) {
    const chosen = this.#engine.choose(this.setup.query, name, `${value}`, deck && sidesOf(deck));
    if ("error" in chosen) return chosen.error;
    this.setup = chosen.setup;
    this.deck = chosen.setup.faces === "deck" ? deck : undefined;
  }

  #settle() {
    const players = this.seats.map((player) => (player === JUST_RIGHT ? this.justRight : player));
    this.#set("players", players);
    this.handicap = this.evensUp ? this.#evenedUp() : undefined;
    if (this.handicap) this.setup = this.#engine.check(this.handicap.query).setup ?? this.setup;
    const table = this.#engine.options(this.setup.query, this.deck && sidesOf(this.deck));
    if (!("error" in table)) this.table = table;
  }

  #dropHandicap() {
    this.#set("tries", this.table.tries.default);
    this.#set("again", this.table.again.default);
  }

  #evenedUp() {
    this.#dropHandicap();
    const strengths = this.ranks.map((rank, seat) => rank ?? this.ages[seat]);
    const question = `${this.setup.query} ${strengths}`;
    const handicap =
      this.#answers.get(question) ?? this.#engine.evenUp(this.setup.query, strengths);
    this.#answers.set(question, handicap);
    return "error" in handicap ? undefined : handicap;
  }

  #update() {
    this.#settle();
    this.#changed();
  }
}
