import { newId } from "../ids.js";
import { beginDaily, dailyResult, recordResult } from "../storage/records.js";
import { hasSlot, removeSlot, writeSlot } from "../storage/saves.js";

/** @import { Engine, GameEvent, View } from "../engine.js" */
/** @import { Slot } from "../storage/saves.js" */

/** Keeps one game in storage as it is played: its save, and in the end its result. */
export class Keeper {
  /** Never shared with another tab, so neither can overwrite the other. */
  slot = newId();
  /** Names its result. */
  id = newId();
  personHasPicked = false;
  #engine;
  #playedAt = 0;

  /**
   * @param {Engine} engine
   * @param {string[]} names
   */
  constructor(engine, names) {
    this.#engine = engine;
    this.names = names;
  }

  /**
   * Takes over a saved game that the engine has just loaded.
   * @param {Engine} engine
   * @param {Slot} saved
   */
  static resuming(engine, saved) {
    const keeper = new Keeper(engine, saved.names);
    const view = engine.view();
    // Only the attempt that began a daily deal may finish its record.
    if (view.daily) keeper.id = saved.id;
    keeper.personHasPicked = true;
    keeper.#playedAt = Date.now();
    if (keeper.#write(view)) removeSlot(saved.slot);
    return keeper;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  follow(view, events) {
    const { players } = view.setup;
    const flips = events.filter(({ type }) => type === "flip");
    const ended = events.some(({ type }) => type === "end");
    if (!this.personHasPicked && flips.some(({ seat }) => players[seat] === "human")) {
      this.personHasPicked = true;
      if (view.daily) beginDaily(this.id, view);
    }
    // A computer's opening moves are not worth pushing an earlier game aside for.
    if (!this.personHasPicked && players.includes("human") && !ended) return;
    if (ended) recordResult(this.id, view);
    if (flips.length > 0 || ended) {
      this.#playedAt = Date.now();
      this.#write(view);
    }
  }

  /** Whether this is a daily deal whose first attempt was another game. @param {View} view */
  isRepeat({ daily }) {
    return daily !== null && (dailyResult(daily)?.id ?? this.id) !== this.id;
  }

  /** Saves the time since the last pick, unless another tab has taken the game over. */
  saveClock() {
    if (hasSlot(this.slot)) this.#write(this.#engine.view());
  }

  /** @param {View} view */
  #write(view) {
    return writeSlot({
      slot: this.slot,
      id: this.id,
      at: this.#playedAt,
      over: view.over,
      query: view.daily ? view.dealQuery : view.setup.query,
      names: this.names,
      save: this.#engine.save(),
    });
  }
}
