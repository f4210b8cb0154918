import { Engine } from "../boot/started.js";
import { closeModal } from "../screen/modal.js";
import { showNotice } from "../screen/notice.js";
import { hasSlot, readSlot, tidySlots } from "../storage/saves.js";
import { storeEvents } from "../storage/store.js";
import { words } from "../words/language.js";
import { dailyLabel } from "../words/phrases.js";
import { Keeper } from "./keeper.js";

/** @import { App } from "../app.js" */
/** @import { GameEvent, View } from "../engine.js" */

/** All that the app asks of storage. */
export class SavedGames {
  /** @type {Keeper | undefined} */
  keeper;
  #app;
  /** @type {string | null} */
  #earlierGame = null;
  /** For reading a save without disturbing the game. @type {InstanceType<typeof Engine> | undefined} */
  #scratch;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // After the draw, so that it goes inside a modal that the same pick opens.
    const sayNotSaving = () => queueMicrotask(() => showNotice(() => words.saving.notSaving));
    storeEvents.addEventListener("trouble", sayNotSaving, { once: true });
  }

  /** @param {string} save */
  inspect(save) {
    this.#scratch ??= new Engine();
    const { error } = this.#scratch.load(save);
    return { error, setup: this.#scratch.view().setup };
  }

  /** A game has just been dealt, or loaded from this. @param {import("../storage/saves.js").Slot} [saved] */
  begin(saved) {
    const { engine, game } = this.#app;
    this.keeper = saved ? Keeper.resuming(engine, saved) : new Keeper(engine, game.typedNames);
    this.#earlierGame = tidySlots();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  follow(view, events) {
    this.keeper?.follow(view, events);
  }

  /** The page is hidden, or another game is about to be dealt. */
  putAway() {
    this.keeper?.saveClock();
  }

  /** Whether another tab has taken the game over. */
  isElsewhere() {
    return false;
  }

  /** The small print under the status. @param {View} view */
  label(view) {
    return this.keeper?.isRepeat(view) ? words.saving.repeat : dailyLabel(view);
  }

  /**
   * @param {View} _view
   * @returns {import("./game.js").Offer | null}
   */
  offer(_view) {
    const slot = this.#earlierGame;
    if (!slot || this.keeper?.personHasPicked) return null;
    return { label: words.toolbar.resume, take: () => this.resume(slot) };
  }

  /** @param {string} slot */
  resume(slot) {
    if (slot === this.keeper?.slot) return closeModal();
    const saved = readSlot(slot);
    if (!hasSlot(slot) || saved.over) return showNotice(() => words.saving.errors.gone);
    if ("error" in saved) return showNotice(() => words.saving.errors[saved.error]);
    this.#app.restore(saved);
  }
}
