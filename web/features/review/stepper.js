// A finished game on the board, a turn at a time, with its controls in the row below.

import { announce } from "../../table/view/announcer.js";
import { drawStatusBar } from "../../table/view/status-bar.js";
import { drawToolbar } from "../../table/view/toolbar.js";
import { button, byId, fill, node, setAttributes, setText, symbol } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { lessonCost, lessonText } from "./coach.js";
import { verdictOf } from "./screen.js";

/** @import { Review } from "../../engine/review.js" */
/** @import { App } from "../../table/game-table.js" */
/** @import { View } from "../../engine/engine.js" */

export class Stepper {
  #app;
  #review;
  #index = 0;
  #comment = node("p");
  #out = button({ click: () => this.#stop() }, symbol("close"));
  #back = button({ "data-repeats": "", click: () => this.#stepBy(-1) }, symbol("back"));
  #on = button({ "data-repeats": "", click: () => this.#stepBy(1) }, symbol("on"));
  #retry = button({ class: "retry", click: () => this.#app.dealer.retry(this.#index) });

  /**
   * @param {App} app
   * @param {Review} review
   */
  constructor(app, review) {
    this.#app = app;
    this.#review = review;
  }

  /** Takes the board over. @param {number} turn */
  begin(turn) {
    const keydown = (/** @type {KeyboardEvent} */ event) => this.#press(event);
    const controls = node("div", { keydown }, this.#out, this.#back, this.#on, this.#retry);
    fill(byId("aside"), this.#comment, controls);
    this.#app.aside = this;
    this.#show(turn);
    this.#on.focus();
  }

  draw() {
    const { review } = words;
    const { names, faces } = this.#app.game;
    const { turns } = this.#review;
    const { seat, first, second, overlooked } = turns[this.#index];
    const view = this.#view();
    /** @type {Record<number, string>} */
    const marks = { [first]: "1", [second]: "2" };
    for (const card of this.#dashed())
      marks[card] ??= card === overlooked ? "overlooked" : "better";

    this.#app.screen.board.draw(view, faces, marks);
    const count = review.turnOf(this.#index + 1, turns.length);
    drawStatusBar(view, names, review.verdicts[verdictOf(turns[this.#index])], count, [seat]);
    drawToolbar(view, words.toolbar.review);
    setText(this.#comment, this.#commentText());
    setText(this.#retry, review.retry);
    setAttributes(this.#out, { "aria-label": review.out });
    // Not `disabled`, which would drop the focus.
    setAttributes(this.#back, { "aria-label": review.back, "aria-disabled": this.#index === 0 });
    setAttributes(this.#on, {
      "aria-label": review.on,
      "aria-disabled": this.#index === turns.length - 1,
    });
    return view;
  }

  get #lesson() {
    return this.#review.coach?.lessons.find(({ turn }) => turn === this.#index);
  }

  /** The cards that the comment is about. */
  #dashed() {
    const { overlooked } = this.#review.turns[this.#index];
    return this.#lesson?.better ?? (overlooked === null ? [] : [overlooked]);
  }

  #commentText() {
    const { review } = words;
    const lesson = this.#lesson;
    if (lesson) return review.better(lessonCost(lesson, this.#app.game)) + lessonText(lesson);
    const { verdict } = this.#review.turns[this.#index];
    if (verdict === "declined") return review.keys.declined;
    return verdict === "slip" ? review.slip : "";
  }

  /** The board with the turn's two cards up, and any dashed card that had been seen by then. */
  #view() {
    const viewAt = (/** @type {number} */ turn) =>
      /** @type {View} */ (this.#app.engine.viewTurn(turn));
    const { turns } = this.#review;
    const view = viewAt(this.#index);
    const { overlooked } = turns[this.#index];
    if (overlooked !== null) view.cards[overlooked] = { state: "down" };
    for (const card of this.#dashed()) {
      const turned = turns.findIndex(({ first, second }) => first === card || second === card);
      const wasSeen = turned < this.#index || Number(view.setup.peek) > 0;
      if (turned < 0 || !wasSeen || view.cards[card].state !== "down") continue;
      view.cards[card] = { ...viewAt(turned).cards[card], state: "up", taker: undefined };
    }
    return { ...view, over: false };
  }

  /** @param {number} turn */
  #show(turn) {
    const { review, comma } = words;
    const { names, faces } = this.#app.game;
    const played = this.#review.turns[turn];
    this.#index = turn;
    const { cards } = this.draw();
    const describe = (/** @type {number} */ card) =>
      this.#app.screen.board.placeOf(card) +
      comma +
      (cards[card].state === "down" ? words.board.down : faces.name(cards[card]));
    const pointOut = (/** @type {number} */ card) =>
      review[card === played.overlooked ? "overlooked" : "betterCard"](describe(card));
    announce(
      review.turn(turn + 1) + comma + names[played.seat],
      describe(played.first),
      describe(played.second),
      review.verdicts[verdictOf(played)],
      this.#commentText().replace(/[。.]$/, ""),
      ...this.#dashed().map(pointOut),
    );
  }

  /** @param {number} turns */
  #stepBy(turns) {
    if (this.#review.turns[this.#index + turns]) this.#show(this.#index + turns);
  }

  #stop() {
    this.#app.aside = null;
    fill(byId("aside"));
    this.#app.draw();
    byId("offer").focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.metaKey) return;
    if (event.key === "Escape") this.#stop();
    else if (event.key === "ArrowLeft") this.#stepBy(-1);
    else if (event.key === "ArrowRight") this.#stepBy(1);
    else return;
    event.preventDefault();
  }
}
