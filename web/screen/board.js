import { words } from "../words/language.js";
import { drawCard } from "./card.js";
import { button, byId, fill, html, setAttributes } from "./dom.js";
import { cardAfterKey, layoutOf, positionOf } from "./layout.js";

/** @import { View } from "../engine.js" */
/** @import { Layout } from "./layout.js" */

/** The same query as in board.css. */
const uprightPhone = matchMedia("(orientation: portrait) and (max-width: 480px)");

/** @param {Event} event */
function cardOf(event) {
  const card = /** @type {Element} */ (event.target).closest("button")?.dataset.card;
  return card === undefined ? null : Number(card);
}

/** The cards, as an ARIA grid whose rows are the rows on screen. */
export class Board {
  #element = byId("board");
  /** Taken over from the HTML, so that focus and early taps stay with them. */
  #cards = [...this.#element.querySelectorAll("button")];
  /** @type {Layout} */
  #layout = [];
  /** What each card was last drawn from, so that a pick redraws only what it changed. @type {string[]} */
  #drawn = [];
  #tabStop = 0;

  /** @param {{ picked(card: number): void, tappedBetween(): void, turned(): void }} listener */
  constructor(listener) {
    uprightPhone.addEventListener("change", listener.turned);
    setAttributes(this.#element, {
      click: (event) => {
        const card = cardOf(event);
        if (card === null) listener.tappedBetween();
        // The second tap of a double tap would dismiss the miss that the first has just made.
        else if (event.detail < 2 || !this.#cards[card].dataset.face) listener.picked(card);
      },
      focusin: (event) => this.#moveTabStop(cardOf(event) ?? this.#tabStop),
      keydown: (event) => this.#press(event),
    });
  }

  /**
   * @param {View} view
   * @param {Record<number, string>} marks Cards to point out, by number.
   */
  draw(view, marks = {}) {
    const layout = layoutOf(view, uprightPhone.matches);
    if (JSON.stringify(layout) !== JSON.stringify(this.#layout)) {
      this.#arrange(layout, view.cards.length);
    }
    setAttributes(this.#element, { "aria-label": words.board.name });
    view.cards.forEach((card, index) => {
      const look = `${card.state} ${card.face} ${marks[index]} ${words.title}`;
      if (this.#drawn[index] === look) return;
      this.#drawn[index] = look;
      drawCard(this.#cards[index], card, this.placeOf(index), marks[index]);
    });
  }

  /** A card's row and column on screen, in words. @param {number} card */
  placeOf(card) {
    const { row, column } = positionOf(this.#layout, card);
    return words.board.place(row + 1, column + 1);
  }

  focus() {
    this.#cards[this.#tabStop].focus();
  }

  /**
   * @param {Layout} layout
   * @param {number} count
   */
  #arrange(layout, count) {
    const focused = this.#cards.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    this.#moveTabStop(0);
    this.#layout = layout;
    this.#drawn = [];
    this.#cards = Array.from(
      { length: count },
      (_, index) =>
        this.#cards[index] ?? button({ class: "card", "data-card": index, tabindex: -1 }),
    );
    const cellOf = (/** @type {number | null} */ card) =>
      html("div", { role: "gridcell" }, card !== null && this.#cards[card]);
    fill(this.#element, ...layout.map((row) => html("div", { role: "row" }, ...row.map(cellOf))));
    this.#element.classList.add("arranged");
    const { style } = this.#element;
    style.setProperty("--rows", `${layout.length}`);
    style.setProperty("--columns", `${layout[0].length}`);

    this.#moveTabStop(focused >= 0 && focused < count ? focused : (layout[0][0] ?? 0));
    if (focused >= 0) this.focus();
  }

  /** @param {number} card */
  #moveTabStop(card) {
    setAttributes(this.#cards[this.#tabStop], { tabindex: -1 });
    setAttributes(this.#cards[card], { tabindex: 0 });
    this.#tabStop = card;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A held Enter would otherwise dismiss the miss that it has just made.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.altKey || event.metaKey) return;
    const next = cardAfterKey(this.#layout, this.#tabStop, event);
    if (next === undefined) return;
    event.preventDefault();
    this.#cards[next].focus();
  }
}
