import { secondPart } from "../../boot/second-part.js";
import { Engine } from "../../engine/index.js";
import { button, node } from "../../ui/dom.js";
import { closeModal } from "../../ui/modal.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { dailyLabel } from "../../words/phrases.js";
import { writeAddress } from "../links.js";
import { showPanel } from "../view/panel.js";
import { Keeper, offeredSlot } from "./autosave.js";
import { dateOf, isRelaxed } from "./reports.js";
import { readSlot } from "./slots.js";

/** @import { App } from "../app.js" */
/** @import { GameEvent, View } from "../../engine/engine.js" */

/** All that the app asks of storage. */
export class SavedGames {
  /** @type {Keeper | undefined} */
  keeper;
  #app;
  #hasOffer = false;
  #isElsewhere = false;
  /** For reading a save without disturbing the game. @type {InstanceType<typeof Engine> | undefined} */
  #scratch;
  /** @type {import("./autosave.js").Host} */
  #host = {
    archive: async () => (await secondPart()).archive,
    changed: () => this.#app.draw(),
    // After the draw, so that it goes inside a modal that the same pick opens.
    notSaved: () => queueMicrotask(() => showNotice(() => words.saving.notSaving)),
  };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // A page that slept in the back/forward cache has missed the storage events.
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, () => this.refresh());
  }

  /** @param {string} save */
  inspect(save) {
    this.#scratch ??= new Engine();
    const { error } = this.#scratch.load(save);
    return { error, setup: this.#scratch.view().setup };
  }

  /** A game has just been dealt, or loaded from this. @param {import("../../features/records/types.js").Saved} [saved] */
  begin(saved) {
    const { engine, game } = this.#app;
    const labels = {
      names: game.typedNames,
      deckTitle: game.deckTitle,
      race: game.race ?? undefined,
    };
    this.keeper = saved
      ? Keeper.resuming(engine, saved, this.#host)
      : new Keeper(engine, game.view, labels, this.#host);
    this.#isElsewhere = false;
    this.#hasOffer = offeredSlot() !== null;
  }

  /** Takes in what has been stored meanwhile, by another tab or a dialog. */
  refresh() {
    if (!this.keeper) return;
    this.#hasOffer = offeredSlot() !== null;
    this.keeper.checkDay();
    if (this.isElsewhere()) this.#app.followAttention();
    this.#app.draw();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  follow(view, events) {
    this.keeper?.follow(view, events);
  }

  /** The people on the table have other names now. @param {string[]} typedNames */
  rename(typedNames) {
    if (this.keeper) this.keeper.labels.names = typedNames;
    this.#app.amend({ typedNames });
    writeAddress(this.#app.game);
  }

  /** The page is hidden, or another game is about to be dealt. */
  putAway() {
    this.keeper?.saveClock();
  }

  /** Whether another tab has taken the game over. It says so when it first finds out. */
  isElsewhere() {
    if (!this.#isElsewhere && this.keeper?.isElsewhere()) {
      this.#isElsewhere = true;
      const { slot } = this.keeper;
      const takeBack = () => this.resume(slot);
      showPanel(() => [
        node("p", { role: "alert" }, words.saving.elsewhere),
        node(
          "div",
          { class: "choices" },
          button({ class: "primary", click: takeBack }, words.saving.takeBack),
        ),
      ]);
    }
    return this.#isElsewhere;
  }

  /** @param {string} slot */
  isOnTable(slot) {
    return slot === this.keeper?.slot && !this.isElsewhere();
  }

  /** The small print under the status. @param {View} view */
  label(view) {
    const why = this.keeper?.unrecorded;
    return [dailyLabel(view), why && words.saving.unrecorded[why]].filter(Boolean).join(words.dot);
  }

  /**
   * @param {View} view
   * @returns {import("../table.js").Offer | null}
   */
  offer(view) {
    if (this.keeper?.personHasPicked) return null;
    if (view.daily && view.daily !== dateOf(Date.now())) {
      const take = async () => (await secondPart()).playDaily(this.#app, isRelaxed(view));
      return { label: words.modes.daily, take };
    }
    const take = () => this.resume(offeredSlot() ?? "");
    return this.#hasOffer ? { label: words.toolbar.resume, take } : null;
  }

  /** @param {string} slot */
  async resume(slot) {
    if (this.isOnTable(slot)) return closeModal();
    const saved = readSlot(slot);
    if (saved && "error" in saved) return showNotice(() => words.saving.errors[saved.error]);
    if (saved && !(await this.#app.dealer.restore(saved))) return;
    if (saved && !saved.over) return;
    showNotice(() => words.saving.errors.gone);
    this.refresh();
  }
}
