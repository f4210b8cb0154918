import { Engine } from "../../engine/index.js";
import { findDeck, keepDeck, linkToDeck, payloadOf, sidesOf } from "../../household/decks/index.js";
import { allSeries } from "../../household/series.js";
import { newId, randomUint32 } from "../../platform/ids.js";
import { keptCalls, MAKER, newCall } from "./call.js";
import { linkOf } from "./link.js";

/** @import { OptionName, OptionRow, Setup } from "../../engine/engine.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Call } from "./call.js" */

/** @param {string} query @param {number} deal */
const callWith = (query, deal) =>
  /** @type {Call} */ (newCall(Engine.edit(query, "deal", `${deal}`), MAKER));

/** @param {Call} call */
const dealOf = ({ asked }) => Number(new URLSearchParams(asked.query).get("deal"));

/**
 * The call that is on offer. It is kept until it starts, so that the link that was sent is still the
 * one on the screen after a trip to a chat app, a reload or a night.
 */
export class Invitation {
  link = "";
  /** @type {Deck | undefined} */
  deck;
  /** One that was asked for and fits no link, so that pictures stand in. @type {Deck | undefined} */
  unfitting;

  /** @param {Call} call */
  constructor(call) {
    this.call = call;
  }

  /** For the cards on the table, unless others have been chosen or sent since. @param {Table} table */
  static async at({ game: { view, deck, series }, kept }) {
    const isNumbered = view.origin === "numbered" && !series && !kept.hasBegun;
    const tableCards = callWith(view.setup.query, isNumbered ? view.deal : 0).asked.query;
    const waiting = keptCalls().find(({ asked }) => asked.invitation);
    const before = waiting?.asked.invitation;
    if (waiting && (before?.isSent || before?.tableCards === tableCards)) {
      const chosen = waiting.deck && (await findDeck(waiting.deck.id));
      if (chosen !== null) return new Invitation(waiting).#hold(waiting.asked.query, chosen);
    }
    const call = callWith("", isNumbered ? view.deal : randomUint32());
    const asked = { ...call.asked, invitation: { tableCards } };
    const invitation = new Invitation({ ...call, id: waiting?.id ?? newId(), asked });
    return invitation.#hold(view.setup.query, deck);
  }

  get setup() {
    return /** @type {Setup} */ (Engine.check(this.call.asked.query).setup);
  }

  get isSent() {
    return this.call.asked.invitation?.isSent === true;
  }

  /** The numbers of cards to choose from. */
  get sizes() {
    const options = Engine.options(this.setup.query, this.deck && sidesOf(this.deck));
    const { values } = /** @type {Record<OptionName, OptionRow>} */ (options).cards;
    return values.flatMap(({ value, unavailable }) => (unavailable ? [] : value));
  }

  /**
   * Resolves to whether it could be.
   * @param {OptionName} name
   * @param {string} value
   * @param {Deck} [deck] The one that the value names.
   */
  async choose(name, value, deck = this.deck) {
    const { setup } = Engine.choose(this.setup.query, name, value, deck && sidesOf(deck));
    if (setup) await this.#hold(setup.query, setup.faces === "deck" ? deck : undefined);
    return Boolean(setup);
  }

  markSent() {
    this.#keep(this.call.asked.query, true);
  }

  /** @param {string} query @param {Deck} [wanted] */
  async #hold(query, wanted) {
    const fits = !wanted || (await linkToDeck(wanted, "")) !== null;
    const payload = wanted && (await payloadOf(wanted));
    [this.deck, this.unfitting] = fits ? [wanted, undefined] : [undefined, wanted];
    if (this.deck) keepDeck(this.deck);
    const cards = fits ? query : `${Engine.choose(query, "faces", "pictures").setup?.query}`;
    const first = callWith(cards, dealOf(this.call)).asked.query;
    this.#keep(first, this.isSent && first === this.call.asked.query);
    this.link = linkOf(this.call, payload);
    return this;
  }

  /** @param {string} query @param {boolean} isSent */
  #keep(query, isSent) {
    const { call, deck } = this;
    const invitation = { tableCards: "", ...call.asked.invitation, isSent };
    const version = deck && { id: deck.id, lineage: deck.lineage };
    this.call = { ...call, asked: { ...call.asked, query, invitation }, deck: version };
    allSeries.put(this.call);
  }
}
