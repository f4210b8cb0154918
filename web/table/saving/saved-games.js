import { today } from "../../platform/dates.js";
import { showNotice } from "../../ui/notice.js";
import { closeScreens } from "../../ui/stack.js";
import { words } from "../../words/language.js";
import { Autosave } from "./autosave.js";
import { dailyLabel, isRelaxed } from "./reports.js";
import { isFirstAttempt, offerOf } from "./retention.js";
import { listSlots, readSlot } from "./slots.js";

/** @import { GameEvent, View } from "../../engine/engine.js" */
/** @import { GameTable } from "../game-table.js" */
/** @import { Kept, Labels, Saved } from "./saving.js" */

/** @type {Kept} */
const NO_GAME = { id: "", slot: "", hasBegun: false, unrecorded: null, receipt: null };

/** @param {import("../table.js").Game} game @returns {Labels} */
const labelsOf = ({ typedNames, deck, deckTitle, race, activity }) => ({
  names: typedNames,
  deckTitle,
  lineage: deck?.lineage,
  race: race ?? undefined,
  activity,
});

/** All that the table asks of storage. */
export class SavedGames {
  /** @type {Autosave | undefined} */
  #autosave;
  #table;
  /** What Continue would open. @type {ReturnType<typeof offerOf>} */
  #offered;
  #isElsewhere = false;
  /** @type {import("./autosave.js").Listener} */
  #listener = {
    records: () => this.#table.featureLoader.load("records"),
    changed: () => this.#table.draw(),
    // After the draw, so that it goes inside a screen that the same pick opens.
    notSaved: () => queueMicrotask(() => showNotice(() => words.saving.notSaving)),
  };

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
    // A page that slept in the back/forward cache has missed the storage events.
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, () => this.refresh());
  }

  /** @returns {Kept} */
  get kept() {
    return this.#autosave ?? NO_GAME;
  }

  /** A game has just been dealt, or loaded from this. @param {Saved} [saved] */
  begin(saved) {
    const { engine, game, host } = this.#table;
    this.#autosave = saved
      ? Autosave.resuming(engine, saved, this.#listener, host)
      : new Autosave(engine, game.view, labelsOf(game), this.#listener, host);
    this.#isElsewhere = false;
    this.#findOffer();
  }

  /** Takes in what has been stored meanwhile, by another tab or a screen. */
  refresh() {
    if (!this.#autosave) return;
    this.#findOffer();
    this.#autosave.checkDay();
    if (this.isElsewhere()) this.#table.followAttention();
    this.#table.draw();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  follow(view, events) {
    this.#autosave?.follow(view, events);
  }

  /** What only the page knows of the game has changed. */
  relabel() {
    if (this.#autosave) this.#autosave.labels = labelsOf(this.#table.game);
    this.putAway();
  }

  /** The page is hidden, or another game is about to be dealt. */
  putAway() {
    this.#autosave?.saveClock();
  }

  /** Whether another tab has taken the game over. It says so when it first finds out. */
  isElsewhere() {
    if (!this.#isElsewhere && this.#autosave?.isElsewhere()) {
      this.#isElsewhere = true;
      const { slot } = this.kept;
      import("./elsewhere.js").then(
        ({ sayElsewhere }) => this.#isElsewhere && sayElsewhere(() => this.resume(slot)),
      );
    }
    return this.#isElsewhere;
  }

  /** What sets this game apart in the records. */
  label() {
    const { view } = this.#table.game;
    const { unrecorded, hasBegun } = this.kept;
    const isWaiting = !hasBegun && view.daily && this.#isOwnAttempt(this.#offered);
    const remark = isWaiting
      ? words.saving.attemptWaits
      : unrecorded && words.saving.unrecorded[unrecorded];
    return [dailyLabel(view), remark].filter(Boolean).join(words.dot);
  }

  /** For a game that nobody has begun. @returns {import("../table.js").Offer | null} */
  offer() {
    const table = this.#table;
    const { view } = table.game;
    const offered = this.#offered;
    const isOtherDay = view.daily && view.daily !== today() && !this.#isOwnAttempt(offered);
    if (isOtherDay && table.has("daily")) {
      return {
        label: words.modes.daily,
        take: () => table.open("daily", { relaxed: isRelaxed(view) }),
      };
    }
    return offered ? { label: words.toolbar.resume, take: () => this.resume(offered.slot) } : null;
  }

  /** @param {string} slot */
  async resume(slot) {
    if (slot === this.kept.slot && !this.isElsewhere()) return closeScreens();
    const saved = readSlot(slot);
    if (saved && "error" in saved) return showNotice(() => words.saving.errors[saved.error]);
    if (saved && !(await this.#table.restore(saved))) return;
    if (saved && !saved.over) return;
    showNotice(() => words.saving.errors.gone);
    this.refresh();
  }

  /** A daily deal's own first attempt comes before any other game, since no other attempt will count. */
  #findOffer() {
    const slots = listSlots();
    this.#offered = slots.find((saved) => this.#isOwnAttempt(saved)) ?? offerOf(slots);
  }

  /** @param {ReturnType<typeof offerOf>} saved */
  #isOwnAttempt(saved) {
    return !!saved && isFirstAttempt(saved) && saved.query === this.#table.game.view.dealQuery;
  }
}
