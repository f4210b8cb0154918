import { secondPart } from "./boot/second-part.js";
import { Engine } from "./boot/started.js";
import { showEnding } from "./dialogs/result.js";
import { randomUint32 } from "./ids.js";
import { writeAddress } from "./play/address.js";
import { Driver } from "./play/driver.js";
import { winsAfter } from "./play/evening.js";
import { plainKitFor } from "./play/kit.js";
import { SavedGames } from "./play/saved-games.js";
import { announceIgnored, announceStart } from "./screen/announcer.js";
import { shieldLastPress } from "./screen/input.js";
import { closeModal, isModalOpen } from "./screen/modal.js";
import { hideNoticeIfRead, showNotice } from "./screen/notice.js";
import { Screen } from "./screen/screen.js";
import { words } from "./words/language.js";
import { problemText, seatNames } from "./words/phrases.js";

/** @import { GameEvent, Step, View } from "./engine.js" */
/** @import { Choice, Game, Kit, Sitting, Trouble } from "./play/game.js" */

/** The game on the table: it puts one there, passes picks to the engine, and has each change drawn. */
export class App {
  engine = new Engine();
  saved = new SavedGames(this);
  screen = new Screen({
    picked: (card) => this.#act(() => this.engine.flip(card)),
    turned: () => this.draw(),
  });
  driver = new Driver(this.engine, (view, events) => this.#changed(view, events));
  /** What has taken the game's place on the board, such as a review. @type {{ draw(): void } | null} */
  aside = null;
  #view = this.engine.view();
  /** @type {Sitting} */
  #sitting = { typedNames: [], .../** @type {Kit} */ (plainKitFor(this.#view.setup)) };
  /** Counts the games asked for, so that one that was slow to get ready gives way to a later one. */
  #asked = 0;

  /** @returns {Game} */
  get game() {
    const view = this.#view;
    return { ...this.#sitting, view, names: seatNames(view.setup, this.#sitting.typedNames) };
  }

  /** Deals, or says why not. @param {Choice} choice */
  async start(choice) {
    const trouble = await this.tryToStart(choice, true);
    if (trouble) showNotice(trouble);
  }

  /**
   * @param {Choice} choice
   * @param {boolean} isNews Whether to announce it and write it in the address.
   * @returns {Promise<Trouble | undefined>}
   */
  async tryToStart({ query, names = [], deck, race }, isNews) {
    if (deck) query = `${query.replace(/(^|&)deck=[^&]*/g, "")}&deck=${deck.id}`;
    const checked = Engine.check(query);
    if ("error" in checked) return () => problemText(checked);
    const kit = plainKitFor(checked.setup, race) ?? (await this.#fullKitFor(checked.setup, deck));
    if (typeof kit !== "object") return kit;
    return this.#deal(query, { ...kit, typedNames: names, race }, isNews);
  }

  /**
   * Puts a saved game on the table, or says why not.
   * @param {Parameters<SavedGames["begin"]>[0] & { save: string, names: string[], race?: string | null }} saved
   */
  async restore(saved) {
    const { save, names, race } = saved;
    const { error, setup } = this.saved.inspect(save);
    const kit = error
      ? () => words.saving.errors[error]
      : (plainKitFor(setup, race) ?? (await this.#fullKitFor(setup)));
    if (typeof kit === "function") showNotice(kit);
    if (typeof kit !== "object") return false;
    this.#putAway();
    this.engine.load(save);
    this.#begin({ ...kit, typedNames: names, race }, saved);
    this.screen.board.focus();
    this.#introduce(words.speech.resumed);
    return true;
  }

  reset() {
    this.#deal(this.#view.setup.baseQuery, { ...this.#sitting, race: null, wins: undefined });
  }

  /** The same seats again, with the first move passed on. */
  rematch() {
    const wins = winsAfter(this.game);
    this.#deal(this.#view.setup.rematchQuery, { ...this.#sitting, race: null, wins });
    this.screen.board.focus();
  }

  /** Plays on from a turn of the game that has just ended. @param {number} turn */
  retry(turn) {
    this.#putAway();
    this.engine.retry(turn);
    this.#begin({ ...this.#sitting, race: null });
    this.screen.board.focus();
    this.#introduce(words.status.retry);
  }

  /** Draws the cards again after a change of look. */
  async refit() {
    const kit = await this.#fullKitFor(this.#view.setup, this.#sitting.deck);
    if (typeof kit === "object") this.#sitting = { ...this.#sitting, ...kit };
    this.draw();
  }

  /** @param {string[]} typedNames */
  rename(typedNames) {
    this.#sitting = { ...this.#sitting, typedNames };
    if (this.saved.keeper) this.saved.keeper.labels.names = typedNames;
    writeAddress(this.game);
    this.draw();
  }

  /** A tap on the table that is on no card. */
  dismiss() {
    if (this.#view.awaitsDismissal) this.#act(() => this.engine.dismiss());
  }

  async review() {
    (await secondPart()).openReview(this);
  }

  /** Time stands still behind a modal, in a hidden page, and once another tab has the game. */
  followAttention() {
    this.driver.setPaused(document.hidden || isModalOpen() || this.saved.isElsewhere());
    if (document.hidden) this.saved.putAway();
  }

  draw() {
    if (this.aside) return this.aside.draw();
    const review = { label: words.toolbar.review, take: () => this.review() };
    const offer = this.#view.over ? review : this.saved.offer(this.#view);
    this.screen.draw(this.game, offer, this.saved.label(this.#view));
  }

  /** @param {() => Step} move */
  #act(move) {
    if (this.saved.isElsewhere()) return this.followAttention();
    hideNoticeIfRead();
    const waited = this.#view.awaitsDismissal;
    const refusal = this.driver.act(move);
    if (refusal) announceIgnored(refusal);
    // A double tap's second half would dismiss the miss just made, or pick for the next player.
    if (waited || this.#view.awaitsDismissal) shieldLastPress();
  }

  /**
   * @param {View["setup"]} setup
   * @param {Choice["deck"]} [deck]
   */
  async #fullKitFor(setup, deck) {
    const asked = ++this.#asked;
    const kit = await (await secondPart()).kitFor(setup, deck);
    return asked === this.#asked ? kit : undefined;
  }

  /**
   * @param {string} query
   * @param {Sitting} sitting
   */
  #deal(query, sitting, isNews = true) {
    const deck = /** @type {[number[]] | []} */ (sitting.sides ? [sitting.sides] : []);
    const checked = Engine.check(query, ...deck);
    if ("error" in checked) return () => problemText(checked);
    this.#putAway();
    this.engine.start(query, randomUint32(), ...deck);
    this.#begin(sitting);
    if (isNews) this.#introduce(words.speech.dealt);
    if (checked.shortened) showNotice(() => words.link.shortened(checked.setup.cards));
  }

  /** @param {string} opening */
  #introduce(opening) {
    writeAddress(this.game);
    announceStart(opening, this.game, this.saved.label(this.#view));
  }

  /** Settles the game on the table, which another is about to replace. */
  #putAway() {
    this.#asked++;
    this.driver.catchUp();
    closeModal();
    this.saved.putAway();
    this.aside = null;
    this.screen.clear();
  }

  /**
   * @param {Sitting} sitting
   * @param {Parameters<SavedGames["begin"]>[0]} [saved]
   */
  #begin(sitting, saved) {
    this.#sitting = sitting;
    if (sitting.race) this.engine.race(sitting.race);
    this.#view = this.engine.view();
    this.saved.begin(saved);
    this.driver.begin();
    this.followAttention();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #changed(view, events) {
    this.#view = view;
    this.saved.follow(view, events);
    this.draw();
    if (this.saved.isElsewhere()) return this.followAttention();
    this.screen.tell(events, this.game);
    if (events.some(({ type }) => type === "end")) showEnding(this);
  }
}
