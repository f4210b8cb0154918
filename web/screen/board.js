import { language, words } from "../words/language.js";
import { drawCard } from "./card.js";
import { button, byId, fill, html, setAttributes, setStyle, setText } from "./dom.js";
import { isUsingPointer } from "./input.js";
import { cardAfterKey, layoutOf, positionOf } from "./layout.js";

/** @import { View } from "../engine.js" */
/** @import { Faces } from "../play/game.js" */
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
  /** What the whole board was last drawn from. */
  #arrangement = "";
  /** @type {Faces | undefined} */
  #faces;
  #tabStop = 0;

  /** @param {{ picked(card: number): void, turned(): void }} listener */
  constructor(listener) {
    uprightPhone.addEventListener("change", listener.turned);
    setAttributes(this.#element, {
      click: (event) => {
        const card = cardOf(event);
        if (card !== null) listener.picked(card);
      },
      focusin: (event) => this.#moveTabStop(cardOf(event) ?? this.#tabStop),
      keydown: (event) => this.#press(event),
    });
  }

  /**
   * @param {View} view
   * @param {Faces} faces
   * @param {Record<number, string>} marks Cards to point out, by number.
   */
  draw(view, faces, marks = {}) {
    const { columns, cards, askew, setup } = view;
    const arrangement = JSON.stringify([columns, cards.length, uprightPhone.matches, askew]);
    if (arrangement !== this.#arrangement) this.#arrange(view);
    if (faces !== this.#faces) this.#drawn = [];
    [this.#arrangement, this.#faces] = [arrangement, faces];
    setAttributes(this.#element, { "aria-label": words.board.name, "data-faces": setup.faces });
    setText(byId("keys"), words.board.keys);
    cards.forEach((card, index) => {
      const look = `${card.state} ${card.face} ${card.taker} ${marks[index]} ${language}`;
      if (this.#drawn[index] === look) return;
      this.#drawn[index] = look;
      drawCard(this.#cards[index], card, faces, this.placeOf(index), marks[index]);
    });
  }

  /** @param {number} card */
  elementOf(card) {
    return this.#cards[card];
  }

  /** A card's row and column on screen, in words. @param {number} card */
  placeOf(card) {
    const { row, column } = positionOf(this.#layout, card);
    return words.board.place(row + 1, column + 1);
  }

  focus() {
    // The ring is for keys. It would only puzzle a finger.
    this.#cards[this.#tabStop].focus({ focusVisible: !isUsingPointer() });
  }

  /** @param {View} view */
  #arrange(view) {
    const [layout, count] = [layoutOf(view, uprightPhone.matches), view.cards.length];
    const focused = this.#cards.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    this.#moveTabStop(0);
    this.#layout = layout;
    this.#drawn = [];
    this.#cards = Array.from(
      { length: count },
      (_, index) =>
        this.#cards[index] ?? button({ class: "card", "data-card": index, tabindex: -1 }),
    );
    const cellOf = (/** @type {number | null} */ card) => {
      const cell = html("div", { role: "gridcell" }, card !== null && this.#cards[card]);
      const lie = card !== null && view.askew?.[card];
      if (lie) setStyle(cell, { "--x": lie.x, "--y": lie.y, "--turn": lie.turn });
      return cell;
    };
    fill(this.#element, ...layout.map((row) => html("div", { role: "row" }, ...row.map(cellOf))));
    this.#element.classList.add("arranged");
    byId("stage").classList.toggle("scattered", !!view.askew);
    setStyle(byId("stage"), { "--rows": layout.length, "--columns": layout[0].length });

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
