import { isDeviceShared } from "../../household/people.js";
import {
  gameIn,
  gameToContinue,
  isFirstAttempt,
  savedGames,
  unfinishedOfSeries,
} from "../../household/saved-games.js";
import { lacksLonePlayer, peopleIn } from "../../household/seats.js";
import { isBehind, watchHealth } from "../../household/store/health.js";
import { showNotice, showWarning } from "../../ui/notice.js";
import { closeScreens } from "../../ui/stack.js";
import { words } from "../../words/language.js";
import { dailyLabel } from "../daily.js";
import { Autosave } from "./autosave.js";

/** @import { Labels, Replay, Saved } from "../../household/games.js" */
/** @import { GameTable } from "../game-table.js" */
/** @import { Game, Kept, Offer } from "../table.js" */

/** @type {Kept} */
const NO_GAME = { id: "", slot: "", hasBegun: false, unrecorded: null, receipt: null };

/** @param {Game} game @returns {Labels} */
const labelsOf = ({ seats, deck, deckTitle, race, isPractice, series, beneath }) => ({
  seats: seats.map(({ isAway, ...seat }) => seat),
  deckTitle,
  lineage: deck?.lineage,
  race: race ?? undefined,
  isPractice,
  series: (series ?? beneath)?.id,
});

/** All that the table asks of storage. */
export class SavedGames {
  /** @type {Autosave | undefined} */
  #autosave;
  #table;
  /** What Continue would open. @type {Saved | undefined} */
  #offered;
  #isElsewhere = false;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
    savedGames.onChange((isFromOtherTab) => isFromOtherTab && table.refresh());
    addEventListener("visibilitychange", () => table.refresh());
    // After the draw, so that it goes inside a screen that the same pick opens.
    watchHealth(() =>
      queueMicrotask(() => {
        showWarning(isBehind() ? () => words.saving.notSaving : null);
        table.refresh();
      }),
    );
  }

  /** @returns {Kept} */
  get kept() {
    return this.#autosave ?? NO_GAME;
  }

  /** A game has just been dealt, or loaded from this. @param {Replay} [saved] */
  begin(saved) {
    const table = this.#table;
    const terms = {
      labels: () => labelsOf(table.game),
      changed: () => table.draw(),
      isUnsaved: table.runner.kind.isShared || table.runner.kind.isUnsaved,
      isPrivate: table.game.series?.isPrivate,
      resultId: table.host.resultId,
    };
    this.#autosave = new Autosave(table.engine, table.game.view, terms, saved);
    this.#isElsewhere = false;
    this.#findOffer();
  }

  /** Takes in what has been stored meanwhile, by another tab or a screen. */
  refresh() {
    this.#findOffer();
    this.#autosave?.checkDay();
    if (this.isElsewhere()) this.#table.followAttention();
  }

  /** @type {Autosave["follow"]} */
  follow(view, events, conclude) {
    this.#autosave?.follow(view, events, conclude);
  }

  /** The page is hidden, another game is about to be dealt, or this one's labels have changed. */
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
    const { saving } = words;
    const { unrecorded, hasBegun } = this.kept;
    const isWaiting = !hasBegun && this.#isOwnAttempt(this.#offered);
    const { view, isPractice, series, seats } = this.#table.game;
    const isNobodys =
      view.over && !series && lacksLonePlayer(view.setup, seats) && isDeviceShared();
    const aside = isPractice ? saving.practice : isNobodys && saving.nobodys;
    const why = unrecorded ? saving.unrecorded[unrecorded] : aside;
    return [isBehind() && saving.behind, dailyLabel(view), isWaiting ? saving.attemptWaits : why]
      .filter(Boolean)
      .join(words.dot);
  }

  /** For a game that nobody has begun. @returns {Offer | undefined} */
  offer() {
    const offered = this.#offered;
    return (
      offered && { label: words.toolbar.resume, take: () => this.resume(offered.slot), order: 2 }
    );
  }

  /** @param {string} slot */
  async resume(slot) {
    if (slot === this.kept.slot && !this.isElsewhere()) return closeScreens();
    const saved = gameIn(slot);
    if (saved && !(await this.#table.restore(saved))) return;
    if (saved && !saved.over) return;
    showNotice(() => words.saving.errors.gone);
    this.#table.refresh();
  }

  /**
   * A daily deal's own first attempt comes before any other game, since no other attempt will count.
   * A series offers only its own.
   */
  #findOffer() {
    const { series, seats } = this.#table.game;
    if (series) this.#offered = series.isPrivate ? undefined : unfinishedOfSeries(series.id);
    else
      this.#offered =
        savedGames.all().find((one) => this.#isOwnAttempt(one)) ?? gameToContinue(peopleIn(seats));
  }

  /** @param {Saved | undefined} saved */
  #isOwnAttempt(saved) {
    const { view, seats } = this.#table.game;
    const isSameDeal = !!saved && isFirstAttempt(saved) && saved.query === view.dealQuery;
    return isSameDeal && saved.seats[0]?.person === seats[0].person;
  }
}
