import { dropSurplusGames, savedGames } from "../../household/saved-games.js";
import { peopleIn } from "../../household/seats.js";
import { today } from "../../platform/dates.js";
import { newId } from "../../platform/ids.js";
import { isRelaxed } from "../daily.js";

/** @import { Engine, GameEvent, View } from "../../engine/engine.js" */
/** @import { Labels, Receipt, Replay, Saved, Unrecorded } from "../../household/games.js" */

/**
 * @typedef {object} Terms
 * @property {() => Labels} labels As they are now.
 * @property {() => void} changed Something that the autosave tells has changed between two moves.
 * @property {boolean} [isUnsaved] Only its result is stored here, if it has one.
 * @property {boolean} [isPrivate]
 * @property {string} [resultId]
 */

/** The database is no part of the page's first part. */
const results = () => import("../../household/results/index.js");

/** @param {View} view */
const dealOf = ({ cards, deal }) => `${cards.length}:${deal}`;

/** What the game alone shows to keep it out of the records. @param {View} view */
function exclusionOf({ origin, daily }) {
  if (origin === "retry") return "retry";
  return daily && daily > today() ? "future" : null;
}

/** Keeps one game in storage as it is played: its save, and in the end its result. */
export class Autosave {
  id = "";
  slot = "";
  hasBegun = false;
  /** @type {Unrecorded | null} */
  unrecorded;
  /** @type {Promise<Receipt> | null} */
  receipt = null;
  /** What the first pick settles. @type {Pick<Saved, "late" | "seenBefore">} */
  #start = {};
  #engine;
  /** The game as it found it. */
  #dealt;
  #terms;
  #token = newId();
  #isClosed = false;
  #isElsewhere = false;
  #playedAt = 0;

  /**
   * @param {Engine} engine It has just dealt the game, or loaded it.
   * @param {View} view Of that game.
   * @param {Terms} terms
   * @param {Replay & Partial<Saved>} [saved] It is taken over from whichever tab had it. A finished one is only looked at.
   */
  constructor(engine, view, terms, saved) {
    this.#engine = engine;
    this.#terms = terms;
    this.#dealt = view;
    this.unrecorded = exclusionOf(view);
    if (saved) {
      const { id, slot = "", unrecorded = this.unrecorded, late, seenBefore } = saved;
      Object.assign(this, { id, slot, unrecorded, hasBegun: true });
      this.#start = { late, seenBefore };
      this.#isClosed = view.over;
      this.#playedAt = Date.now();
      if (!view.over) this.#write(view);
    }
    this.checkDay();
  }

  /** Whether another tab has taken the game over. It stays so. */
  isElsewhere() {
    const saved = this.#isClosed || !this.slot ? undefined : savedGames.get(this.slot);
    if (saved) this.#isElsewhere ||= saved.owner !== this.#token;
    return this.#isElsewhere;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {() => boolean} conclude Called as the game ends. It tells whether it is one for the records.
   */
  follow(view, events, conclude) {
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
    if (ended) this.#finish(view, conclude());
    else if (isNew && view.daily && !this.unrecorded) this.#claimDay(view);
    else if (!this.#terms.isUnsaved) this.#write(view);
    if (isNew || ended) dropSurplusGames();
  }

  /** Saves the time since the last pick, and the labels. */
  saveClock() {
    if (this.#isClosed || this.isElsewhere() || !savedGames.get(this.slot)) return;
    this.#write(this.#engine.view());
  }

  /** Finds out whether another game is this player's first attempt at a daily deal. */
  async checkDay() {
    const view = this.#dealt;
    if (!view.daily || this.#isClosed) return;
    const player = this.#player;
    // Unchecked, it is recorded beside the first, which is still the one that counts.
    const first = await results()
      .then(({ attemptOf }) => attemptOf(player, `${view.daily}`, isRelaxed(view)))
      .catch(() => undefined);
    if (player !== this.#player || (this.hasBegun && this.unrecorded)) return;
    const before = this.unrecorded;
    this.unrecorded = first && first.id !== this.id ? "repeat" : exclusionOf(view);
    if (this.unrecorded !== before) this.#terms.changed();
  }

  get #player() {
    return this.#terms.labels().seats[0]?.person ?? null;
  }

  /** @param {View} view */
  #begin(view) {
    this.slot = newId();
    this.id = this.#terms.resultId ?? this.slot;
    const alike = savedGames.all().filter(({ deal }) => deal === dealOf(view));
    const own = alike.filter(({ seats }) => (seats[0]?.person ?? null) === this.#player);
    // A recorded game of this deal needs no mention: its evidence names the deal.
    const seenBefore = own.some(({ over, unrecorded }) => !over || unrecorded);
    this.#start = { seenBefore, late: view.daily ? view.daily < today() : undefined };
    const isRepeat = own.some(({ daily, unrecorded }) => view.daily && daily && !unrecorded);
    if (this.unrecorded !== "repeat") this.unrecorded = isRepeat ? "repeat" : exclusionOf(view);
  }

  /** An attempt counts from its first pick. @param {View} view */
  async #claimDay(view) {
    this.#write(view, true);
    await this.checkDay();
  }

  /** @param {View} view @param {boolean} isCounted */
  #finish(view, isCounted) {
    this.#isClosed = true;
    const { seats } = this.#terms.labels();
    const isWatched = peopleIn(seats).length === 0 && seats.some(({ guest }) => guest);
    const isRecorded = isCounted && !this.unrecorded && !!view.outcome && !isWatched;
    const { isUnsaved, isPrivate } = this.#terms;
    if (isRecorded || !(isUnsaved || isPrivate)) this.#write(view, isRecorded);
    else savedGames.remove(this.slot);
    const game = { id: this.id, at: this.#playedAt };
    if (this.unrecorded) this.receipt = Promise.resolve(this.unrecorded);
    else if (isRecorded) {
      this.receipt = results().then(
        ({ receiptFor }) => receiptFor(game),
        () => "waiting",
      );
    }
  }

  /** @param {View} view @param {boolean} [isWaiting] */
  #write(view, isWaiting = view.daily ? savedGames.get(this.slot)?.isWaiting : undefined) {
    savedGames.put({
      slot: this.slot,
      id: this.id,
      at: this.#playedAt,
      over: view.over,
      query: view.daily ? view.dealQuery : view.setup.query,
      daily: view.daily,
      ...this.#terms.labels(),
      save: this.#engine.save(),
      ...this.#start,
      owner: this.#token,
      turns: view.turns,
      deal: dealOf(view),
      unrecorded: this.unrecorded,
      isPrivate: this.#terms.isPrivate,
      isWaiting,
    });
  }
}
