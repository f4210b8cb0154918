import { button, byId, fill, node, setAttributes, setStyle, setText } from "../../ui/dom.js";
import { isUsingPointer } from "../../ui/presses.js";
import { language, words } from "../../words/language.js";
import { drawCard } from "./card.js";
import { isNumbered } from "./kinds.js";
import { cardAfterKey, layoutOf, positionOf } from "./layout.js";
import { dressing } from "./variants.js";

/** @import { Card, View } from "../../engine/engine.js" */
/** @import { Faces } from "../table.js" */
/** @import { Layout } from "./layout.js" */

/** The same query as in board.css. */
const uprightPhone = matchMedia("(orientation: portrait) and (max-width: 480px)");

/** @param {EventTarget | null} target */
function cardOf(target) {
  const card = /** @type {Element} */ (target).closest("button")?.dataset.card;
  return card === undefined ? null : Number(card);
}

/**
 * @param {Card} card
 * @param {string} style What all the cards share.
 * @param {string} [mark]
 */
const lookOf = ({ state, face, taker }, style, mark) =>
  `${state} ${face} ${taker} ${style} ${mark}`;

/** The cards, as an ARIA grid whose rows are the rows on screen. It starts from the HTML's. */
export class Board {
  #element = byId("board");
  /** By number. They outlive their rows, so that focus and early taps stay with them. @type {HTMLElement[]} */
  #cards = [];
  /** @type {Layout} */
  #layout = [...this.#element.children].map((row) =>
    [...row.querySelectorAll("button")].map((element) => {
      const card = Number(element.dataset.card);
      this.#cards[card] = element;
      return card;
    }),
  );
  /** What each card was last drawn from, so that a pick redraws only what it changed. */
  #drawn = this.#cards.map(() => lookOf({ state: "down" }, "ja false"));
  /** What the rows were last built from. */
  #arrangement = JSON.stringify([this.#layout, null]);
  /** @type {Faces | undefined} */
  #faces;
  #tabStop = this.#layout[0][0] ?? 0;
  #hasNumbers = false;

  /** @param {{ picked(card: number): void, turned(): void }} listener */
  constructor(listener) {
    uprightPhone.addEventListener("change", listener.turned);
    addEventListener("resize", () => this.#hasNumbers && listener.turned());
    this.#moveTabStop(cardOf(document.activeElement) ?? this.#tabStop);
    setAttributes(this.#element, {
      click: (event) => {
        const card = cardOf(event.target);
        if (card !== null) listener.picked(card);
      },
      focusin: (event) => this.#moveTabStop(cardOf(event.target) ?? this.#tabStop),
      keydown: (event) => this.#press(event),
    });
  }

  /**
   * @param {View} view
   * @param {Faces} faces
   * @param {Record<number, string>} marks Cards to point out, by number.
   */
  draw(view, faces, marks = {}) {
    const isFaceUp = view.setup.faceup === "yes";
    const isUpright = uprightPhone.matches;
    const layout = (isUpright && dressing?.uprightLayout(view, faces)) || layoutOf(view, isUpright);
    const arrangement = JSON.stringify([layout, view.askew]);
    if (arrangement !== this.#arrangement) this.#arrange(layout, view);
    const hasNewFaces = faces !== this.#faces;
    [this.#arrangement, this.#faces] = [arrangement, faces];
    this.#hasNumbers = isNumbered(view);
    faces.prepare?.(view);
    const classes = [
      "board arranged",
      this.#hasNumbers && "numbered",
      faces.isWordy && "wordy",
      isFaceUp && "face-up",
      isFaceUp && view.phase === "miss" && "wrong",
    ];
    setAttributes(this.#element, {
      class: classes.filter(Boolean).join(" "),
      "aria-label": words.board.name,
      "data-faces": view.setup.faces,
    });
    setText(byId("keys"), (this.#hasNumbers ? words.board.typing : "") + words.board.keys);
    view.cards.forEach((card, index) => {
      const look = lookOf(card, `${language} ${this.#hasNumbers}`, marks[index]);
      if (this.#drawn[index] === look && !(hasNewFaces && card.state !== "down")) return;
      this.#drawn[index] = look;
      const [place, number] = [this.placeOf(index), this.#hasNumbers && index + 1];
      drawCard(this.#cards[index], card, { faces, place, number, isFaceUp, mark: marks[index] });
    });
  }

  /** @param {number} card */
  elementOf(card) {
    return this.#cards[card];
  }

  /** A card's number if it has one, and its row and column on screen, in words. @param {number} card */
  placeOf(card) {
    const { row, column } = positionOf(this.#layout, card);
    const place = words.board.place(row + 1, column + 1);
    return this.#hasNumbers ? words.board.number(card + 1) + words.comma + place : place;
  }

  focus() {
    // The ring is for keys. It would only puzzle a finger.
    this.#cards[this.#tabStop].focus({ focusVisible: !isUsingPointer() });
  }

  /**
   * @param {Layout} layout
   * @param {View} view
   */
  #arrange(layout, view) {
    const count = view.cards.length;
    const focused = cardOf(document.activeElement) ?? -1;
    this.#moveTabStop(0);
    this.#layout = layout;
    this.#drawn = [];
    this.#cards = Array.from(
      { length: count },
      (_, index) =>
        this.#cards[index] ?? button({ class: "card", "data-card": index, tabindex: -1 }),
    );
    const cellOf = (/** @type {number | null} */ card) => {
      const cell = node("div", { role: "gridcell" }, card !== null && this.#cards[card]);
      const lie = card !== null && view.askew?.[card];
      if (lie) setStyle(cell, { "--x": lie.x, "--y": lie.y, "--turn": lie.turn });
      return cell;
    };
    fill(this.#element, ...layout.map((row) => node("div", { role: "row" }, ...row.map(cellOf))));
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
