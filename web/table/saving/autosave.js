import { newId } from "../../platform/ids.js";
import * as store from "../../platform/store.js";
import { dateOf, dayKey, exclusionOf, isRelaxed, resultOf } from "./reports.js";
import { offerOf, surplusOf } from "./retention.js";
import { listSlots, readSlot, removeSlot, writeSlot } from "./slots.js";

/** @import { Engine, GameEvent, View } from "../../engine/engine.js" */
/** @import { Labels, Receipt, Report, Saved, Unrecorded } from "../../features/records/types.js" */

/**
 * @typedef {object} Host
 * @property {() => Promise<import("../../features/records/records.js").Archive>} archive It may be long in coming.
 * @property {() => void} changed Something that the keeper tells has changed between two moves.
 * @property {() => void} notSaved The game could not be saved. Once a game; its receipt tells of the result.
 */

/** The slot that Continue opens. */
export const offeredSlot = () => offerOf(listSlots())?.slot ?? null;

/** @param {View} view */
const dealOf = ({ cards, deal }) => `${cards.length}:${deal}`;

/** Keeps one game in storage as it is played: its save, and in the end its result. */
export class Keeper {
  /** Names its result. Like the slot, it is given at the first pick. */
  id = "";
  slot = "";
  personHasPicked = false;
  /** @type {Unrecorded | null} */
  unrecorded = null;
  /** What became of the result, from the moment that the game ends here. @type {Promise<Receipt> | null} */
  receipt = null;
  labels;
  /** What the first pick settles. @type {Pick<Saved, "late" | "seenBefore">} */
  #start = {};
  #engine;
  /** The game as this keeper found it. */
  #dealt;
  #host;
  #token = newId();
  /** The slot's owner when this keeper last had it. @type {string | undefined} */
  #owner;
  #isClosed = false;
  #isElsewhere = false;
  #hasWarned = false;
  #playedAt = 0;

  /**
   * @param {Engine} engine It has just dealt the game, or loaded it.
   * @param {View} view Of that game.
   * @param {Labels} labels
   * @param {Host} host
   */
  constructor(engine, view, { names, deckTitle, race }, host) {
    this.#engine = engine;
    this.#host = host;
    this.labels = { names, deckTitle, race };
    this.#dealt = view;
    this.unrecorded = exclusionOf(view, dateOf(Date.now()));
    this.checkDay();
  }

  /**
   * Takes a saved game over from whichever tab had it. A finished one is only looked at.
   * @param {Engine} engine It has just loaded the game.
   * @param {Saved} saved
   * @param {Host} host
   */
  static resuming(engine, saved, host) {
    const view = engine.view();
    const keeper = new Keeper(engine, view, saved, host);
    const { id, slot = "", unrecorded = keeper.unrecorded, late, seenBefore } = saved;
    Object.assign(keeper, { id, slot, unrecorded, personHasPicked: true });
    keeper.#start = { late, seenBefore };
    keeper.#owner = saved.owner;
    keeper.#isClosed = saved.over;
    keeper.#playedAt = Date.now();
    if (!saved.over) keeper.#save(view);
    return keeper;
  }

  /** Whether another tab has taken the game over. It stays so. */
  isElsewhere() {
    const saved = this.#isClosed || !this.slot ? null : readSlot(this.slot);
    if (saved && !("error" in saved)) this.#isElsewhere ||= saved.owner !== this.#owner;
    return this.#isElsewhere;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  follow(view, events) {
    const { players } = view.setup;
    const flips = events.filter(({ type }) => type === "flip");
    const ended = events.some(({ type }) => type === "end");
    if (!(flips.length > 0 || ended) || this.#isClosed || this.isElsewhere()) return;
    this.personHasPicked ||= flips.some(({ seat }) => players[seat] === "human");
    // A computer's opening moves are not worth pushing an earlier game aside for.
    if (!this.personHasPicked && players.includes("human") && !ended) return;
    this.#playedAt = Date.now();
    const isNew = !this.slot;
    if (isNew) this.#begin(view);
    if (ended) this.#finish(view);
    else this.#save(view);
    if (isNew || ended) for (const { slot } of surplusOf(listSlots())) removeSlot(slot);
  }

  /** Saves the time since the last pick. */
  saveClock() {
    if (this.#isClosed || this.isElsewhere() || !readSlot(this.slot)) return;
    this.#save(this.#engine.view());
  }

  /** Finds out whether another game is the first attempt at this daily deal. */
  async checkDay() {
    const view = this.#dealt;
    if (!view.daily || this.#isClosed) return;
    const first = await (await this.#host.archive()).attempt(view.daily, isRelaxed(view));
    const isRepeat = first !== undefined && first.id !== this.id;
    if (!isRepeat || this.unrecorded) return;
    this.unrecorded = "repeat";
    this.#host.changed();
  }

  /** @param {View} view */
  #begin(view) {
    this.id = this.slot = newId();
    const today = dateOf(this.#playedAt);
    // A recorded game of this deal needs no mention: its evidence names the deal.
    const seenBefore = listSlots().some(
      (saved) =>
        "deal" in saved && saved.deal === dealOf(view) && (!saved.over || saved.unrecorded),
    );
    this.#start = { seenBefore, late: view.daily ? view.daily < today : undefined };
    if (this.unrecorded !== "repeat") this.unrecorded = exclusionOf(view, today);
    if (!view.daily || this.unrecorded) return;
    const day = dayKey(view.daily, isRelaxed(view));
    if (store.has(store.REPORT + day)) this.unrecorded = "repeat";
    else this.#report(day, this.#resultOf(view)).then(() => this.checkDay());
  }

  /** @param {View} view */
  #finish(view) {
    this.#isClosed = true;
    if (this.unrecorded) this.receipt = Promise.resolve({ status: this.unrecorded });
    else if (view.outcome) {
      const game = { ...this.labels, ...this.#start, save: this.#engine.save() };
      this.receipt = this.#report(this.id, { ...this.#resultOf(view), game });
    }
    if (this.#write(view)) return;
    // A slot that missed the end would offer a game that is over.
    Promise.resolve(this.receipt).then((receipt) => {
      if (receipt?.status !== "not-saved") removeSlot(this.slot);
    });
  }

  /** @param {View} view */
  #resultOf(view) {
    const [{ late }, { deckTitle }] = [this.#start, this.labels];
    return resultOf(view, { id: this.id, at: this.#playedAt, late, deckTitle });
  }

  /**
   * Writes at once, since the tab may close before the archive has come.
   * @param {string} key
   * @param {Report} report
   */
  async #report(key, report) {
    if (!store.has(store.REPORT + key)) store.write(store.REPORT + key, report);
    return (await this.#host.archive()).record(report);
  }

  /** @param {View} view */
  #save(view) {
    if (this.#write(view) || this.#hasWarned) return;
    this.#hasWarned = true;
    this.#host.notSaved();
  }

  /** @param {View} view */
  #write(view) {
    const isWritten = writeSlot({
      slot: this.slot,
      id: this.id,
      at: this.#playedAt,
      over: view.over,
      query: view.daily ? view.dealQuery : view.setup.query,
      ...this.labels,
      save: this.#engine.save(),
      ...this.#start,
      owner: this.#token,
      turns: view.turns,
      deal: dealOf(view),
      unrecorded: this.unrecorded,
    });
    if (isWritten) this.#owner = this.#token;
    return isWritten;
  }
}
