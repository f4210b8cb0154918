import { afterPaint } from "../../platform/tasks.js";
import { drawContent } from "../../ui/content.js";
import { byId } from "../../ui/dom.js";
import { hideNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";
import { announceEvents } from "./announcer.js";
import { Board } from "./board.js";
import { isOwnersGame } from "./kinds.js";
import { showPanel } from "./panel.js";
import { sound, wakeSound } from "./sound.js";
import { drawStatusBar, scoreOf } from "./status-bar.js";
import { followPlay, freeTextSpace, watchTextSpace } from "./text-space.js";
import { drawToolbar } from "./toolbar.js";
import { dressing, facesOn, lacksDressing, loadDressing } from "./variants.js";
import "./extras.css";

/** @import { GameEvent } from "../../engine/engine.js" */
/** @import { Game, Offer } from "../table.js" */
/** @typedef {typeof import("./flourishes.js")} Flourishes */

/**
 * The small print under the status: whichever matters most just now.
 * @param {Game} game
 * @param {string} label
 */
function detailOf({ view, deckTitle = "" }, label) {
  const { status } = words;
  const isNew = view.turns === 0;
  if (view.phase === "miss" && view.awaitsDismissal) return status.dismiss;
  if (view.phase === "miss" && view.setup.faceup === "yes") return status.wrongPair;
  const race =
    !view.over &&
    view.rival &&
    (isNew && !view.rival.pairs ? status.race : status.rival(view.rival.pairs));
  if (race || label || !isNew) return [race, label].filter(Boolean).join(words.dot);
  return deckTitle.replace(/(.{14})..+/su, "$1…");
}

/** Everything outside the modal: what is drawn, spoken and heard. */
export class TableView {
  /** The two cards turned last. @type {number[]} */
  #turned = [];
  /** Counts the games, so that a flourish of one never lands on the next. */
  #games = 0;
  #redraw;

  /** @param {ConstructorParameters<typeof Board>[0]} listener */
  constructor(listener) {
    this.board = new Board(listener);
    this.#redraw = listener.turned;
    watchTextSpace();
    addEventListener("click", wakeSound, { capture: true });
  }

  /**
   * @param {Game} game
   * @param {object} extras
   * @param {Offer[]} extras.offers At most two.
   * @param {boolean} [extras.hasLanguage] Whether the language switch is in view.
   * @param {string} [extras.label] What sets this game apart, such as a daily deal's date.
   * @param {Record<number, string>} [extras.marks]
   * @param {string} [extras.status] In place of the turn.
   * @param {unknown} [extras.bar]
   */
  draw(game, { offers, hasLanguage = false, label = "", marks, status = statusLine(game), bar }) {
    const { view, names } = game;
    if (lacksDressing(view)) loadDressing().then(() => dressing && this.#redraw());
    dressing?.dress(view);
    this.board.draw(view, facesOn(game), marks);
    drawToolbar(view, offers, hasLanguage);
    drawContent(bar, byId("aside"));
    followPlay(view);
    // Last, since they may measure the page.
    drawStatusBar(view, names, status, detailOf(game, label));
    dressing?.follow(game, this.board, marks !== undefined);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Game} game
   */
  tell(events, game) {
    const { view } = game;
    const faces = facesOn(game);
    const happyEnding = view.phase === "finished" && view.outcome !== "lost";
    announceEvents(events, { ...game, faces }, (card) => this.board.placeOf(card));
    if (events.length > 0)
      sound((tunes, audio) => tunes.playEvents(audio, events, view.run, happyEnding));
    for (const event of events) {
      if (event.type === "flip") {
        this.#turned = [...this.#turned.slice(-1), event.value];
        faces.turned?.(event);
      }
      // In any other game the cards themselves leave: see dressing/taking.js.
      if (event.type === "pair" && isOwnersGame(view)) {
        const cards = this.#turned.map((card) => this.board.elementOf(card));
        this.#flourish(({ flyPair }) => flyPair(cards, scoreOf(event.seat), event.seat, true));
      }
      if (event.type === "end" && happyEnding) this.#flourish(({ confetti }) => confetti());
    }
  }

  /** Takes away all that belongs to the last game. */
  clear() {
    this.#games++;
    this.#turned = [];
    document.getElementById("sky")?.replaceChildren();
    hideNotice();
    showPanel(null);
    freeTextSpace();
    dressing?.clear();
  }

  /** After the paint, so that no pick waits for it. @param {(flourishes: Flourishes) => void} show */
  #flourish(show) {
    const game = this.#games;
    afterPaint(async () => {
      const flourishes = await import("./flourishes.js").catch(() => null);
      if (flourishes && game === this.#games) show(flourishes);
    });
  }
}
