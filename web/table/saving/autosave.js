import { dateOf } from "../../platform/dates.js";
import { newId } from "../../platform/ids.js";
import * as store from "../../platform/store.js";
import { dayKey, exclusionOf, isRelaxed, resultOf } from "./reports.js";
import { surplusOf } from "./retention.js";
import { listSlots, readSlot, removeSlot, writeSlot } from "./slots.js";

/** @import { Engine, GameEvent, View } from "../../engine/engine.js" */
/** @import { Feature, Host } from "../table.js" */
/** @import { Labels, Receipt, Report, Saved, Unrecorded } from "./saving.js" */

/**
 * @typedef {object} Listener
 * @property {() => Promise<Pick<Feature, "record" | "firstAttempt"> | undefined>} records They may be long in coming.
 * @property {() => void} changed Something that the autosave tells has changed between two moves.
 * @property {() => void} notSaved The game could not be saved. Once a game; its receipt tells of the result.
 */

/** @typedef {Pick<Host, "isUnsaved" | "isUnrecorded" | "resultId">} Terms */

/** @param {View} view */
const dealOf = ({ cards, deal }) => `${cards.length}:${deal}`;

/** Keeps one game in storage as it is played: its save, and in the end its result. */
export class Autosave {
  /** Names its result. Like the slot, it is given at the first pick. */
  id = "";
  slot = "";
  hasBegun = false;
  /** @type {Unrecorded | null} */
  unrecorded = null;
  /** What became of the result, from the moment that the game ends here. @type {Promise<Receipt> | null} */
  receipt = null;
  /** @type {Labels} */
  labels;
  /** What the first pick settles. @type {Pick<Saved, "late" | "seenBefore">} */
  #start = {};
  #engine;
  /** The game as it found it. */
  #dealt;
  #listener;
  #terms;
  #token = newId();
  /** The slot's owner when it last had it. @type {string | undefined} */
  #owner;
  #isClosed = false;
  #isElsewhere = false;
  #hasWarned = false;
  #playedAt = 0;

  /**
   * @param {Engine} engine It has just dealt the game, or loaded it.
   * @param {View} view Of that game.
   * @param {Labels} labels
   * @param {Listener} listener
   * @param {Terms} [terms]
   */
  constructor(engine, view, { names, deckTitle, lineage, race, activity }, listener, terms = {}) {
    this.#engine = engine;
    this.#listener = listener;
    this.#terms = terms;
    this.labels = { names, deckTitle, lineage, race, activity };
    this.#dealt = view;
    this.unrecorded = exclusionOf(view, dateOf(Date.now()));
    this.checkDay();
  }

  /**
   * Takes a saved game over from whichever tab had it. A finished one is only looked at.
   * @param {Engine} engine It has just loaded the game.
   * @param {Saved} saved
   * @param {Listener} listener
   * @param {Terms} [terms]
   */
  static resuming(engine, saved, listener, terms) {
    const view = engine.view();
    const autosave = new Autosave(engine, view, saved, listener, terms);
    const { id, slot = "", unrecorded = autosave.unrecorded, late, seenBefore } = saved;
    Object.assign(autosave, { id, slot, unrecorded, hasBegun: true });
    autosave.#start = { late, seenBefore };
    autosave.#owner = saved.owner;
    autosave.#isClosed = saved.over;
    autosave.#playedAt = Date.now();
    if (!saved.over) autosave.#save(view);
    return autosave;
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
    this.hasBegun ||= flips.some(({ seat }) => players[seat] === "human");
    // A computer's opening moves are not worth pushing an earlier game aside for.
    if (!this.hasBegun && players.includes("human") && !ended) return;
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
    const first = await (await this.#listener.records())?.firstAttempt?.(
      view.daily,
      isRelaxed(view),
    );
    const isRepeat = first !== undefined && first !== this.id;
    if (!isRepeat || this.unrecorded) return;
    this.unrecorded = "repeat";
    this.#listener.changed();
  }

  /** @param {View} view */
  #begin(view) {
    this.slot = newId();
    this.id = this.#terms.resultId ?? this.slot;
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
    else if (view.outcome && !this.#terms.isUnrecorded) {
      const { activity, ...labels } = this.labels;
      const game = { ...labels, ...this.#start, save: this.#engine.save() };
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
    const { deckTitle, lineage } = this.labels;
    const deck = { deckTitle, lineage: lineage === view.setup.deck ? undefined : lineage };
    return resultOf(view, { id: this.id, at: this.#playedAt, late: this.#start.late, ...deck });
  }

  /**
   * Writes at once, since the tab may close before the records have come.
   * @param {string} key
   * @param {Report} report
   * @returns {Promise<Receipt>}
   */
  async #report(key, report) {
    if (!store.has(store.REPORT + key)) store.write(store.REPORT + key, report);
    const isWaiting = store.has(store.REPORT + key);
    const receipt = await (await this.#listener.records())?.record?.(report);
    return receipt ?? { status: isWaiting ? "recorded" : "not-saved" };
  }

  /** @param {View} view */
  #save(view) {
    if (this.#write(view) || this.#hasWarned) return;
    this.#hasWarned = true;
    this.#listener.notSaved();
  }

  /** @param {View} view */
  #write(view) {
    if (this.#terms.isUnsaved) return true;
    const isWritten = writeSlot({
      slot: this.slot,
      id: this.id,
      at: this.#playedAt,
      over: view.over,
      query: view.daily ? view.dealQuery : view.setup.query,
      daily: view.daily,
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
