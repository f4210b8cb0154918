import { namesAt } from "../household/seats.js";
import { hideNoticeIfRead } from "../ui/notice.js";
import { shieldLastPress } from "../ui/presses.js";
import { raiseShield } from "../ui/shield.js";
import { closeScreens, isScreenOpen, openLayer } from "../ui/stack.js";
import { rememberLanguage, words } from "../words/language.js";
import { Dealer } from "./dealer.js";
import { Driver } from "./driver.js";
import { FeatureLoader } from "./feature-loader.js";
import { showLanguage } from "./language.js";
import { writeAddress, writeNotes } from "./links.js";
import { Offers } from "./offers.js";
import { SavedGames } from "./saving/saved-games.js";
import { Seating } from "./seating.js";
import { SeriesRunner } from "./series.js";
import { announceIgnored } from "./view/announcer.js";
import { plainFaces } from "./view/plain-faces.js";
import { TableView } from "./view/table-view.js";

/** @import { Engine, GameEvent, View } from "../engine/engine.js" */
/** @import { Replay } from "../household/games.js" */
/** @import { Aside, Game, Host, Listing, Table } from "./table.js" */
/** @typedef {Omit<Game, "view" | "names">} Setting What only the page knows of a game. */

/**
 * The game on the table: it passes moves to the engine, and has each change stored and drawn.
 * Features know only the part of it that is a `Table`.
 * @implements {Table}
 */
export class GameTable {
  dealer = new Dealer(this);
  runner = new SeriesRunner(this);
  seating = new Seating(this);
  saved = new SavedGames(this);
  offers = new Offers(this);
  tableView = new TableView({ picked: (card) => this.#pick(card), turned: () => this.draw() });
  /** @type {Host} */
  host = {};
  hasGame = false;
  /** @type {Aside | null} */
  #aside = null;
  #view;
  /** @type {Setting} */
  #setting;
  /** @type {Record<string, Set<(news?: any) => void>>} */
  #listeners = { dealt: new Set(), changed: new Set(), drawn: new Set(), thought: new Set() };

  /**
   * @param {Engine} engine
   * @param {View} view Its stand-in for the first game.
   * @param {Record<string, Listing>} listings
   */
  constructor(engine, view, listings) {
    this.engine = engine;
    this.#view = view;
    // A feature that the first game waits for is started before that game is dealt.
    this.#setting = { seats: view.setup.players.map(() => ({})), faces: plainFaces };
    this.featureLoader = new FeatureLoader(listings, this);
    this.driver = new Driver(engine, {
      changed: (next, events) => this.#changed(next, events),
      thought: (progress) => this.#tell("thought", progress),
    });
  }

  /** @returns {Game} */
  get game() {
    const view = this.#view;
    return { ...this.#setting, view, names: namesAt(view.setup, this.#setting.seats) };
  }

  get kept() {
    return this.saved.kept;
  }

  get isWatched() {
    return !(document.hidden || isScreenOpen() || this.#aside);
  }

  /** @type {Table["placeOf"]} */
  placeOf = (card) => this.tableView.board.placeOf(card);
  /** @type {Table["deal"]} */
  deal = (choice) => this.dealer.deal(choice);
  /** @type {Table["restore"]} */
  restore = (replay) => this.dealer.restore(replay);
  /** @type {Table["play"]} */
  play = (series, how) => this.runner.play(series, how);
  /** @type {Table["resume"]} */
  resume = (slot) => this.saved.resume(slot);
  /** @type {Table["retry"]} */
  retry = (turn) => this.dealer.retry(turn);
  askWho = () => this.seating.ask();
  again = () => this.dealer.again();
  forgetLink = () => writeAddress(this);
  features = () => this.featureLoader.loadAll();

  refresh() {
    if (!this.hasGame) return;
    this.saved.refresh();
    this.offers.forget();
    this.draw();
  }

  /** @type {Table["open"]} */
  async open(feature, subject) {
    await (await this.featureLoader.load(feature))?.open?.(this, subject);
  }

  async showEnding() {
    const { kept } = this;
    raiseShield();
    const { showEnding } = await import("./ending.js");
    if (kept === this.kept) showEnding(this);
  }

  /** @type {Table["switchLanguage"]} */
  async switchLanguage(language) {
    rememberLanguage(language);
    await showLanguage(language);
    writeAddress(this);
    this.draw();
  }

  /**
   * @param {string} type
   * @param {(news?: any) => void} listener
   */
  on(type, listener) {
    this.#listeners[type].add(listener);
    return () => this.#listeners[type].delete(listener);
  }

  /** @type {Table["act"]} */
  act(move) {
    if (this.saved.isElsewhere()) return void this.followAttention();
    return this.driver.act(() => move(this.engine));
  }

  /** @type {Table["amend"]} */
  amend(changes) {
    const hasLeftSeries = "series" in changes && !changes.series;
    this.#setting = { ...this.#setting, ...changes };
    if (hasLeftSeries) this.#dropHost();
    this.saved.putAway();
    writeNotes(this);
    this.refresh();
  }

  /** @type {Table["showAside"]} */
  showAside(aside) {
    this.#aside = aside;
    const closed = () => {
      if (this.#aside === aside) this.#aside = null;
      this.draw();
      aside.closed?.();
    };
    const close = openLayer({ closed });
    this.draw();
    return close;
  }

  /** @type {Table["drawInstead"]} */
  drawInstead(game, { offer, ...extras } = {}) {
    this.tableView.draw(game, { ...extras, offers: offer ? [offer] : [] });
  }

  /**
   * @param {() => unknown} arrange Deals or loads the new game, once the old one is put away.
   * @param {Setting} setting
   * @param {Replay} [saved] Where it comes from, if not a deal.
   */
  replaceGame(arrange, setting, saved) {
    const { race, series } = setting;
    if (this.hasGame) this.#putAway(series);
    this.hasGame = true;
    arrange();
    if (race) this.engine.race(race);
    this.#setting = setting;
    this.#view = this.engine.view();
    this.host = this.runner.kind.host?.(this) ?? {};
    this.saved.begin(saved);
    this.offers.begin();
    this.#tell("dealt");
    this.driver.begin();
    this.followAttention();
  }

  /** A game that is left in the middle is saved, and may count for something in its series. */
  putAside() {
    if (this.kept.hasBegun && !this.#view.over && !this.saved.isElsewhere()) this.#conclude();
    this.saved.putAway();
  }

  /** A tap on the table that is on no card. */
  dismiss() {
    if (!this.#view.awaitsDismissal) return;
    this.#press(() =>
      this.host.dismiss ? this.host.dismiss() : this.act((engine) => engine.dismiss()),
    );
  }

  /** Time stands still behind a screen, in a hidden page, and once another tab has the game. */
  followAttention() {
    this.driver.setPaused(document.hidden || isScreenOpen() || this.saved.isElsewhere());
    if (document.hidden) this.saved.putAway();
  }

  /** The small print under the status. */
  label() {
    return [this.saved.label(), this.host.label?.()].filter(Boolean).join(words.dot);
  }

  draw() {
    if (this.#aside) return this.#aside.draw();
    this.tableView.draw(this.game, {
      offers: this.offers.shown(),
      hasLanguage: this.offers.hasLanguage,
      status: this.host.status?.(),
      label: this.label(),
      bar: this.host.bar?.(),
    });
    this.#tell("drawn");
  }

  /** @param {Setting["series"]} next */
  #putAway(next) {
    this.driver.catchUp();
    closeScreens();
    this.putAside();
    this.#dropHost(next);
    this.tableView.clear();
  }

  /** @param {Setting["series"]} [next] */
  #dropHost(next) {
    this.host.leave?.(next);
    this.host = {};
  }

  /** Returns whether the game is one for the records. */
  #conclude() {
    const { series, isRecorded } = this.runner.conclude();
    this.#setting = { ...this.#setting, series };
    return isRecorded;
  }

  /** @param {number} card */
  #pick(card) {
    // Until then the engine holds a stand-in, and boot/early.js keeps the tap.
    if (!this.hasGame) return;
    this.#press(() =>
      this.host.pick ? this.host.pick(card) : this.act((engine) => engine.flip(card)),
    );
  }

  /** @param {() => unknown} move A person's. It returns why it was refused, if it was. */
  #press(move) {
    hideNoticeIfRead();
    const waited = this.#view.awaitsDismissal;
    const refusal = move();
    if (typeof refusal === "string") announceIgnored(refusal);
    // A double tap's second half would dismiss the miss just made, or pick for the next player.
    if (waited || this.#view.awaitsDismissal) shieldLastPress();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #changed(view, events) {
    this.#view = view;
    const seats = this.seating.claimedBy(events);
    if (seats) {
      this.#setting = { ...this.#setting, seats };
      writeNotes(this);
    }
    this.saved.follow(view, events, () => this.#conclude());
    this.draw();
    if (this.saved.isElsewhere()) return this.followAttention();
    this.tableView.tell(events, this.game);
    this.#tell("changed", events);
    if (!events.some(({ type }) => type === "end")) return;
    if (this.host.showEnding) this.host.showEnding();
    else this.showEnding();
  }

  /**
   * @param {string} type
   * @param {unknown} [news]
   */
  #tell(type, news) {
    for (const listener of [...this.#listeners[type]]) listener(news);
  }
}
