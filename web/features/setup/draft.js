// What the setup holds until Start. Which choices go together is the engine's to say.
import { Engine } from "../../engine/index.js";
import { pairsThatFit, sidesOf } from "../../household/decks/index.js";
import { newSeries } from "../../household/series.js";
import { playersValue } from "../sitting/index.js";
import { Seating } from "./seating.js";

/** @import { OptionName, OptionRow, Setup } from "../../engine/engine.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Sitting } from "../../household/series.js" */
/** @import { Traits, Wishes } from "../../household/setups.js" */

const HELP = /** @type {const} */ (["tries", "again"]);

/**
 * @param {Pick<Sitting, "seats" | "asked">} sitting
 * @returns {Wishes}
 */
export function wishesOf({ seats, asked: { query, evensUp } }) {
  const usual = /** @type {Record<OptionName, OptionRow>} */ (Engine.options(query));
  const chosen = seats.map(({ tries, again, strength, ...seat }) => seat);
  const seating = new Seating({ seats: chosen, typed: [], traits: {} });
  for (const [place, seat] of seats.entries()) {
    const help = HELP.filter((name) => seat[name] && seat[name] !== usual[name].default);
    seating.note(place, {
      age: /** @type {Traits["age"]} */ (seat.strength),
      ...Object.fromEntries(help.map((name) => [name, seat[name]])),
    });
  }
  return { ...seating.toJSON(), query, evensUp };
}

export class Draft {
  /** With the help that was set by hand, and any rank for ぴったり. @type {Setup} */
  setup;
  options = /** @type {Record<OptionName, OptionRow>} */ ({});

  /**
   * @param {Wishes} wishes
   * @param {Deck} [deck] The one that their query names. Without it, they get playing cards.
   */
  constructor(wishes, deck) {
    this.seating = new Seating(wishes);
    this.wantsEven = wishes.evensUp;
    this.setup = /** @type {Setup} */ (Engine.check(wishes.query).setup);
    /** @type {Deck | undefined} */
    this.deck = deck;
    if (this.setup.faces === "deck" && !(deck && this.#set("deck", deck.id)))
      this.#set("faces", "cards");
    this.settle();
  }

  /** Face up, memory does not come into it. */
  get canEvenUp() {
    return this.setup.players.length > 1 && this.setup.faceup === "no";
  }

  get evensUp() {
    return this.wantsEven && this.canEvenUp;
  }

  /** As it would begin. A newcomer has only a name so far, and an age is the seat's. @returns {Sitting} */
  get sitting() {
    const { query, tries, again } = this.setup;
    const seats = this.seating.occupants.map((seat, place) => ({
      ...seat,
      strength: seat.computer ? undefined : this.seating.traitsOf(place).age,
      tries: tries[place],
      again: again[place],
    }));
    return newSeries("sitting", seats, { query, evensUp: this.evensUp });
  }

  /** The values that go with the rest. @param {OptionName} name */
  valuesOf = (name) =>
    this.options[name].values.flatMap(({ value, unavailable }) => (unavailable ? [] : value));

  /**
   * Returns whether it could be.
   * @param {OptionName} name
   * @param {string} value
   * @param {Deck} [deck] The one that the value names.
   */
  choose(name, value, deck) {
    if (!this.#set(name, value, deck)) return false;
    if (this.deck && this.setup.faceup === "yes" && (name === "deck" || name === "faceup")) {
      // Every word has to be read at once.
      const cards = Math.min(Number(this.setup.cards), 2 * pairsThatFit(this.deck.rows));
      this.#set("cards", `${cards}`);
    }
    return true;
  }

  /** @type {Draft["choose"]} */
  #set(name, value, deck = this.deck) {
    const { setup } = Engine.choose(this.setup.query, name, value, deck && sidesOf(deck));
    if (setup) [this.setup, this.deck] = [setup, setup.faces === "deck" ? deck : undefined];
    return Boolean(setup);
  }

  /** After any change: brings the setup into line with who sits where. */
  settle() {
    const { seats } = this.seating;
    this.#set("players", playersValue(seats));
    const options = Engine.options(this.setup.query, this.deck && sidesOf(this.deck));
    if (!("error" in options)) this.options = options;
    const isByHand = seats.length > 1 && !this.evensUp;
    for (const name of HELP) {
      const help = seats.map(
        (_, seat) => (isByHand && this.seating.traitsOf(seat)[name]) || this.options[name].default,
      );
      this.#set(name, help.join());
    }
  }

  /** @returns {Wishes} */
  toJSON() {
    return { ...this.seating.toJSON(), query: this.setup.query, evensUp: this.wantsEven };
  }
}
