import { afterPaint } from "../../platform/tasks.js";
import { byId, fill } from "../../ui/dom.js";
import { hideNotice, redrawNotice } from "../../ui/notice.js";
import { setLanguage, words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";
import { announceEvents } from "./announcer.js";
import { Board } from "./board.js";
import { clearSky, confetti, flyPair } from "./flourishes.js";
import { redrawPanel, showPanel } from "./panel.js";
import { playEvents } from "./sound.js";
import { drawStatusBar, scoreOf } from "./status-bar.js";
import { drawToolbar } from "./toolbar.js";

/** @import { GameEvent } from "../../engine/engine.js" */
/** @import { Game, Offer } from "../table.js" */

/** @param {import("../../words/language.js").Language} language */
export function showLanguage(language) {
  setLanguage(language);
  // Setting it restyles the whole page, even to the same value.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = words.pageTitle;
  redrawNotice();
  redrawPanel();
}

/**
 * The small print under the status: whichever matters most just now.
 * @param {Game} game
 * @param {string} label
 */
function detailOf({ view, wins, deckTitle = "" }, label) {
  const { status } = words;
  const isNew = view.turns === 0;
  if (view.phase === "miss" && view.awaitsDismissal) return status.dismiss;
  const race =
    view.rival && (isNew && !view.rival.pairs ? status.race : status.rival(view.rival.pairs));
  if (race || label || !isNew) return [race, label].filter(Boolean).join(words.dot);
  return wins && wins.length > 1 ? status.tally(wins) : deckTitle.replace(/(.{14})..+/su, "$1…");
}

/** Everything outside the modal: what is drawn, spoken and heard. */
export class Screen {
  /** The one on show. @type {Offer | null} */
  offer = null;
  /** The two cards turned last. @type {number[]} */
  #turned = [];
  /** Counts the games, so that a flourish of one never lands on the next. */
  #games = 0;

  /** @param {ConstructorParameters<typeof Board>[0]} listener */
  constructor(listener) {
    this.board = new Board(listener);
  }

  /**
   * @param {Game} game
   * @param {Offer | null} offer
   * @param {string} label What sets this game apart, such as a daily deal's date.
   */
  draw(game, offer, label) {
    const { view, names, faces } = game;
    this.offer = offer;
    this.board.draw(view, faces);
    const standsOut = view.over ? view.winners : [view.mover];
    drawStatusBar(view, names, statusLine(game), detailOf(game, label), standsOut);
    drawToolbar(view, offer?.label ?? "");
  }

  /**
   * @param {GameEvent[]} events
   * @param {Game} game
   */
  tell(events, game) {
    const { view, faces } = game;
    const happyEnding = view.phase === "finished" && view.outcome !== "lost";
    announceEvents(events, game, (card) => this.board.placeOf(card));
    playEvents(events, happyEnding);
    for (const event of events) {
      if (event.type === "flip") {
        this.#turned = [...this.#turned.slice(-1), event.value];
        faces.turned?.(event);
      }
      if (event.type === "pair") {
        const cards = this.#turned.map((card) => this.board.elementOf(card));
        this.#flourish(() => flyPair(cards, scoreOf(event.seat), event.seat));
      }
      if (event.type === "end" && happyEnding) this.#flourish(confetti);
    }
  }

  /** Takes away all that belongs to the last game. */
  clear() {
    this.#games++;
    this.#turned = [];
    clearSky();
    hideNotice();
    showPanel(null);
    fill(byId("aside"));
  }

  /** @param {() => void} show */
  #flourish(show) {
    const game = this.#games;
    afterPaint(() => game === this.#games && show());
  }
}
