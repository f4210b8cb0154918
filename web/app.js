import { openMenu } from "./dialogs/menu.js";
import { openResult } from "./dialogs/result.js";
import { randomUint32 } from "./ids.js";
import { addressQuery, writeAddress } from "./play/address.js";
import { Driver } from "./play/driver.js";
import { Keeper } from "./play/keeper.js";
import { Reviewing } from "./reviewing.js";
import { announce, announceStart } from "./screen/announcer.js";
import { closeModal, isModalOpen } from "./screen/modal.js";
import { hideNotice, hideNoticeIfRead, showNotice } from "./screen/notice.js";
import { otherModeOf, Screen } from "./screen/screen.js";
import { chosenLanguage, lastChoice } from "./storage/preferences.js";
import { hasSlot, readSlot, tidySlots } from "./storage/saves.js";
import { otherLanguage, setLanguage, words } from "./words/language.js";
import { problemText, seatNames } from "./words/phrases.js";

/** @import { Engine, GameEvent, View } from "./engine.js" */

/** What the player can do, each as a call to the engine followed by one draw. */
export class App {
  #check;
  #engine;
  #driver;
  #screen;
  #keeper;
  #view;
  /** The slot of the unfinished game on offer. @type {string | null} */
  #earlierGame = null;

  /**
   * @param {Engine} engine
   * @param {typeof Engine.check} check
   */
  constructor(engine, check) {
    this.#check = check;
    this.#engine = engine;
    this.#view = engine.view();
    this.#keeper = new Keeper(engine, []);
    this.#driver = new Driver(engine, {
      changed: (view, events) => this.#changed(view, events),
      thought: (progress) => this.reviewing.followSolver(progress),
    });
    this.reviewing = new Reviewing(engine, {
      game: () => this.#game,
      think: () => this.#driver.catchUp(),
      turnChanged: () => {
        this.#draw();
        if (this.reviewing.shown) this.#screen.tellTurn(this.reviewing.shown, this.#game);
      },
    });
    this.#screen = new Screen({
      picked: (card) => {
        hideNoticeIfRead();
        this.#driver.act(() => engine.flip(card));
      },
      tappedBetween: () => this.#driver.act(() => engine.dismiss()),
      turned: () => this.#draw(),
    });
  }

  /** Deals the game that the address asks for. @param {number} freshDeal */
  open(freshDeal) {
    const started = this.#engine.start(addressQuery(), freshDeal);
    if ("error" in started) {
      this.#engine.start("", freshDeal);
      showNotice(problemText(started));
    }
    const names = started.setup ? this.#namesFor(started.setup.query) : [];
    this.#begin(new Keeper(this.#engine, names));
    if (this.#earlierGame) announce(words.speech.offer);
  }

  /**
   * @param {string} query
   * @param {string[]} names
   */
  start(query, names = []) {
    this.#putAway();
    this.#engine.start(query, randomUint32());
    this.#begin(new Keeper(this.#engine, names));
    this.#writeAddress();
    announceStart(words.speech.dealt, this.#game);
  }

  reset() {
    this.start(this.#view.setup.query, this.#keeper.names);
  }

  switchMode() {
    this.start(`mode=${otherModeOf(this.#view)}`);
  }

  /** @param {string} slot */
  resume(slot) {
    if (slot === this.#keeper.slot) return closeModal();
    const saved = readSlot(slot);
    if (!hasSlot(slot) || saved.over) return showNotice(words.notices.saves.gone);
    if ("error" in saved) return showNotice(words.notices.saves[saved.error]);
    this.#putAway();
    const { error } = this.#engine.load(saved.save);
    if (error) return showNotice(words.notices.saves[error]);
    this.#begin(Keeper.resuming(this.#engine, saved));
    this.#writeAddress();
    this.#screen.board.focus();
    announceStart(words.speech.resumed, this.#game);
  }

  takeOffer() {
    if (this.#view.over) this.reviewing.open();
    else if (this.#earlierGame) this.resume(this.#earlierGame);
  }

  openMenu() {
    openMenu(this.#game, this.#keeper, {
      check: this.#check,
      start: (query, names) => this.start(query, names),
      resume: (slot) => this.resume(slot),
    });
  }

  switchLanguage() {
    const language = otherLanguage();
    hideNotice();
    setLanguage(language);
    chosenLanguage.set(language);
    this.#writeAddress();
    this.#draw();
  }

  /** Time stands still behind a modal and in a hidden page. */
  followAttention() {
    this.#driver.setPaused(document.hidden || isModalOpen());
    if (document.hidden) this.#keeper.saveClock();
  }

  /** @returns {import("./play/game.js").Game} */
  get #game() {
    const [view, keeper] = [this.#view, this.#keeper];
    const names = seatNames(view.setup, keeper.names);
    return { view, names, id: keeper.id, isRepeat: keeper.isRepeat(view) };
  }

  /** A reload keeps the names typed for its setup, but the plain duel always opens plain. @param {string} query */
  #namesFor(query) {
    const last = lastChoice.get();
    return query && last && this.#check(last.query).setup?.query === query ? last.names : [];
  }

  /** A reload deals afresh, unless the player chose this deal. */
  #writeAddress() {
    const { origin, setup, dealQuery } = this.#view;
    writeAddress(origin === "fresh" ? setup.query : dealQuery);
  }

  /** Settles the game on the table, which another is about to replace. */
  #putAway() {
    this.#driver.catchUp();
    closeModal();
    hideNotice();
    this.#keeper.saveClock();
  }

  /** @param {Keeper} keeper */
  #begin(keeper) {
    this.#keeper = keeper;
    this.reviewing.shown = null;
    this.#earlierGame = tidySlots();
    this.#driver.begin();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #changed(view, events) {
    this.#view = view;
    this.#keeper.follow(view, events);
    this.#draw();
    this.#screen.tell(events, this.#game);
    if (view.over && events.length > 0 && view.scores.length === 1) {
      openResult(this.#game, {
        again: () => {
          this.reset();
          this.#screen.board.focus();
        },
        review: () => this.reviewing.open(),
      });
    }
  }

  #draw() {
    const { shown } = this.reviewing;
    if (shown) return this.#screen.drawTurn(shown, this.#game);
    const canResume = this.#earlierGame !== null && !this.#keeper.personHasPicked;
    const offer = this.#view.over ? "review" : canResume ? "resume" : null;
    this.#screen.drawGame(this.#game, offer);
  }
}
