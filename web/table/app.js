import { secondPart } from "../boot/second-part.js";
import { closeModal, isModalOpen } from "../ui/modal.js";
import { hideNoticeIfRead } from "../ui/notice.js";
import { shieldLastPress } from "../ui/presses.js";
import { words } from "../words/language.js";
import { seatNames } from "../words/phrases.js";
import { Dealer } from "./dealer.js";
import { Driver } from "./driver.js";
import { showEnding } from "./ending.js";
import { SavedGames } from "./saving/saved-games.js";
import { announceIgnored } from "./view/announcer.js";
import { plainFaces } from "./view/plain-faces.js";
import { Screen } from "./view/table-view.js";

/** @import { Engine, GameEvent, Step, View } from "../engine/engine.js" */
/** @import { Game, Sitting } from "./table.js" */

/** The game on the table: it passes moves to the engine, and has each change kept and drawn. */
export class App {
  dealer = new Dealer(this);
  saved = new SavedGames(this);
  screen = new Screen({
    picked: (card) => this.#act(() => this.engine.flip(card)),
    turned: () => this.draw(),
  });
  /** What has taken the game's place on the board, such as a review. @type {{ draw(): void } | null} */
  aside = null;
  #view;
  #hasGame = false;
  /** @type {Sitting} */
  #sitting = { typedNames: [], faces: plainFaces };

  /**
   * @param {Engine} engine
   * @param {View} view Its stand-in for the first game.
   */
  constructor(engine, view) {
    this.engine = engine;
    this.#view = view;
    this.driver = new Driver(engine, (next, events) => this.#changed(next, events));
  }

  /** @returns {Game} */
  get game() {
    const view = this.#view;
    return { ...this.#sitting, view, names: seatNames(view.setup, this.#sitting.typedNames) };
  }

  /**
   * @param {() => unknown} arrange Deals or loads the new game, once the old one is put away.
   * @param {Sitting} sitting
   * @param {import("../features/records/types.js").Saved} [saved] Where it comes from, if not a deal.
   */
  replaceGame(arrange, sitting, saved) {
    if (this.#hasGame) this.#putAway();
    this.#hasGame = true;
    arrange();
    if (sitting.race) this.engine.race(sitting.race);
    this.#sitting = sitting;
    this.#view = this.engine.view();
    this.saved.begin(saved);
    this.driver.begin();
    this.followAttention();
  }

  /** Changes what only the page knows of the game, such as its look. @param {Partial<Sitting>} changes */
  amend(changes) {
    this.#sitting = { ...this.#sitting, ...changes };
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

  #putAway() {
    this.driver.catchUp();
    closeModal();
    this.saved.putAway();
    this.aside = null;
    this.screen.clear();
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
