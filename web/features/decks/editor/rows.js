// The editor's preview: each row as two fields. There may be a thousand, so they are
// copied from one blank row, share their listeners, and are drawn again only when they change.

import { button, node, setAttributes, setText } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { isText, sharedSides, shortRow } from "../deck.js";

/** @import { Side } from "../deck.js" */
/** @import { DraftRow } from "./draft.js" */

/** The browser lays out only the groups that are near the screen. */
const GROUP_ROWS = 20;

/**
 * @typedef {object} RowActions
 * @property {(index: number, sides: Side[]) => void} correct
 * @property {(index: number) => void} remove
 */

/**
 * @param {DraftRow} row
 * @param {Side | undefined} shared
 * @param {boolean} isOddOneOut It has one side where most rows have two, which may be a slip.
 */
function remarkOn({ problem, unused }, shared, isOddOneOut) {
  const said = words.decks.row;
  return [
    problem && said.problems[problem],
    isOddOneOut && !problem && said.oneSided,
    unused && said.unused(unused.slice(0, 40)),
    shared && said.shared(isText(shared) ? shared : words.decks.photos),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {DraftRow} row */
const isOneSided = ({ sides }) => shortRow(sides).length === 1;

/** The cross is drawn by the style, which is quicker than a thousand symbols. */
const blankRow = () =>
  node(
    "li",
    { "data-deck-row": "" },
    ...[0, 1].map(() => node("textarea", { rows: 1, dir: "auto", "data-side": "" })),
    button({ class: "close" }),
    node("small"),
  );

class RowView {
  /** What it was last drawn from: the two sides as shown, and the remark. @type {Side[]} */
  #look = ["", "", ""];
  /** @type {(HTMLImageElement | undefined)[]} */
  #photos = [];
  #isUsable = true;
  #remark;

  /**
   * @param {HTMLElement} element A blank row.
   * @param {number} number
   */
  constructor(element, number) {
    const said = words.decks.row;
    const [front, back, cross, remark] = element.children;
    element.dataset.number = `${number}`;
    front.setAttribute("aria-label", said.front(number));
    back.setAttribute("aria-label", said.back(number));
    cross.setAttribute("aria-label", said.remove(number));
    this.element = element;
    this.fields = /** @type {HTMLTextAreaElement[]} */ ([front, back]);
    this.#remark = remark;
  }

  /** The sides as they now stand in the fields, without any that has been emptied. */
  get typed() {
    const sides = this.fields.map((field, at) => (field.hidden ? this.#look[at] : field.value));
    return sides.filter((side) => !isText(side) || side.trim());
  }

  /** A field is left alone while it is typed in. Afterwards it shows what the deck holds. */
  catchUp() {
    for (const [at, field] of this.fields.entries())
      if (!field.hidden) field.value = `${this.#look[at]}`;
  }

  /**
   * @param {DraftRow} row
   * @param {string} remark
   */
  show(row, remark) {
    const [front, back = isText(front) ? front : ""] = shortRow(row.sides);
    const look = [front, back, remark];
    for (const at of [0, 1]) if (look[at] !== this.#look[at]) this.#showSide(at, look[at]);
    if (look[2] !== this.#look[2]) setText(this.#remark, `${look[2]}`);
    this.#look = look;
    if (this.#isUsable === !row.problem) return;
    this.#isUsable = !row.problem;
    this.element.classList.toggle("unusable", !this.#isUsable);
    this.element.toggleAttribute("data-deck-row", this.#isUsable);
    for (const field of this.fields) field.toggleAttribute("data-side", this.#isUsable);
  }

  /**
   * @param {number} at
   * @param {Side} side
   */
  #showSide(at, side) {
    const field = this.fields[at];
    const text = isText(side) ? side : "";
    if (field !== document.activeElement) field.value = text;
    const lines = Math.min(4, text.split("\n").length);
    if (field.rows !== lines) field.rows = lines;
    if (isText(side) && !this.#photos[at]) return;
    this.#photos[at]?.remove();
    this.#photos[at] = isText(side)
      ? undefined
      : node("img", { src: side.photo, alt: words.decks.photos });
    if (this.#photos[at]) field.before(this.#photos[at]);
    field.hidden = !isText(side);
    // A photo that pairs with itself has room for a caption.
    this.fields[1 - at].placeholder = field.hidden ? words.decks.row.caption : "";
  }
}

export class RowList {
  element = node("div", { class: "deck-rows" });
  #blank = blankRow();
  /** @type {RowView[]} */
  #views = [];

  /** @param {RowActions} actions */
  constructor({ correct, remove }) {
    /** Whether a front was entered while its back was its copy, which then follows it. */
    let isTwin = false;
    /** @param {(view: RowView, index: number, target: HTMLElement) => unknown} handle */
    const inRow =
      (handle) =>
      (/** @type {{ target: HTMLElement }} */ { target }) => {
        const index = Number(target.closest("li")?.dataset.number) - 1;
        if (this.#views[index]) handle(this.#views[index], index, target);
      };
    setAttributes(this.element, {
      focusin: inRow(({ fields: [front, back] }, _, target) => {
        isTwin =
          target === front && !back.hidden && front.value !== "" && front.value === back.value;
      }),
      input: inRow((view, index) => {
        if (isTwin) view.fields[1].value = view.fields[0].value;
        // An emptied row stays until it is left, since more may be about to be typed.
        if (view.typed.length > 0) correct(index, view.typed);
      }),
      change: inRow((view, index) => {
        if (view.typed.length === 0) remove(index);
        view.catchUp();
      }),
      click: inRow((_, index, target) => target.matches("button") && remove(index)),
    });
  }

  /** @param {DraftRow[]} rows */
  show(rows) {
    for (const view of this.#views.splice(rows.length)) view.element.remove();
    const usable = rows.filter(({ problem }) => !problem);
    const shared = sharedSides(usable.map(({ sides }) => sides));
    const sharedBy = new Map(usable.map((row, index) => [row, shared[index]]));
    const areMostPaired = rows.filter(isOneSided).length * 2 < rows.length;
    const known = this.#views.length;
    for (const [index, row] of rows.entries()) {
      this.#views[index] ??= new RowView(
        /** @type {HTMLElement} */ (this.#blank.cloneNode(true)),
        index + 1,
      );
      this.#views[index].show(
        row,
        remarkOn(row, sharedBy.get(row), areMostPaired && isOneSided(row)),
      );
    }
    const groups = this.element.children;
    for (let index = known; index < rows.length; index++) {
      const group = groups[Math.floor(index / GROUP_ROWS)] ?? this.element.appendChild(node("ol"));
      group.append(this.#views[index].element);
    }
    while (groups.length > Math.ceil(rows.length / GROUP_ROWS)) groups[groups.length - 1].remove();
  }
}
