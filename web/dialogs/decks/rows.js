// The editor's preview: each row as two fields. There may be a thousand, so they are reused.
import { isText, sharedSides } from "../../decks/deck.js";
import { button, html, setAttributes, setText, symbol } from "../../screen/dom.js";
import { words } from "../../words/language.js";

/** @import { Side } from "../../decks/deck.js" */
/** @import { DraftRow } from "../../decks/draft.js" */

/**
 * @typedef {object} RowActions
 * @property {(index: number, sides: Side[]) => void} correct
 * @property {(index: number) => void} remove
 */

/**
 * @param {DraftRow} row
 * @param {Side | undefined} shared
 */
function remarkOn({ problem, unused }, shared) {
  const said = words.decks.row;
  return [
    problem && said.problems[problem],
    unused && said.unused(unused.slice(0, 40)),
    shared && said.shared(isText(shared) ? shared : words.decks.photos),
  ]
    .filter(Boolean)
    .join(" ");
}

class RowView {
  /** @type {Side[]} */
  #sides = [];
  /** Whether the front was entered while the back was its copy, which then follows it. */
  #isTwin = false;
  #photos = [0, 1].map(() => /** @type {HTMLImageElement | undefined} */ (undefined));
  #remark = html("small");
  #fields;

  /**
   * @param {number} index
   * @param {RowActions} actions
   */
  constructor(index, { correct, remove }) {
    const said = words.decks.row;
    const typed = () =>
      this.#fields.map((field, at) => (field.hidden ? this.#sides[at] : field.value));
    this.#fields = [said.front, said.back].map((name, at) =>
      html("textarea", {
        rows: 1,
        dir: "auto",
        "aria-label": name(index + 1),
        focus: () => {
          this.#isTwin = at === 0 && this.#sides[0] === this.#sides[1];
        },
        input: () => {
          if (this.#isTwin) this.#fields[1].value = this.#fields[0].value;
          // An emptied row stays until it is left, since more may be about to be typed.
          if (typed().some((side) => !isText(side) || side.trim())) correct(index, typed());
        },
        change: () => typed().every((side) => isText(side) && !side.trim()) && remove(index),
      }),
    );
    const cross = button(
      { class: "close", "aria-label": said.remove(index + 1), click: () => remove(index) },
      symbol("close"),
    );
    this.element = html("li", { "data-number": index + 1 }, ...this.#fields, cross, this.#remark);
  }

  /**
   * @param {DraftRow} row
   * @param {Side | undefined} shared
   */
  show(row, shared) {
    const { sides, problem } = row;
    const [front, back] = sides;
    // A photo that pairs with itself has room for a caption.
    const isLonePhoto = !isText(front) && !isText(back) && front.photo === back.photo;
    this.#sides = isLonePhoto ? [front, ""] : sides;
    for (const [at, side] of this.#sides.entries()) this.#showSide(at, side, !problem);
    setAttributes(this.#fields[1], { placeholder: isLonePhoto && words.decks.row.caption });
    setAttributes(this.element, { "data-deck-row": !problem && "", class: problem && "unusable" });
    setText(this.#remark, remarkOn(row, shared));
  }

  /**
   * @param {number} at
   * @param {Side} side
   * @param {boolean} isInDeck
   */
  #showSide(at, side, isInDeck) {
    const field = this.#fields[at];
    const text = isText(side) ? side : "";
    if (field !== document.activeElement && field.value !== text) field.value = text;
    const lines = Math.min(4, text.split("\n").length);
    setAttributes(field, { hidden: !isText(side), rows: lines, "data-side": isInDeck && "" });
    const photo = isText(side) ? undefined : side.photo;
    if (this.#photos[at]?.src === photo) return;
    this.#photos[at]?.remove();
    this.#photos[at] = photo ? html("img", { src: photo, alt: words.decks.photos }) : undefined;
    if (this.#photos[at]) field.before(this.#photos[at]);
  }
}

export class RowList {
  element = html("ol", { class: "deck-rows" });
  /** @type {RowView[]} */
  #views = [];

  /** @param {RowActions} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {DraftRow[]} rows */
  show(rows) {
    for (const view of this.#views.splice(rows.length)) view.element.remove();
    const usable = rows.filter(({ problem }) => !problem);
    const shared = sharedSides(usable.map(({ sides }) => sides));
    const sharedBy = new Map(usable.map((row, index) => [row, shared[index]]));
    const known = this.#views.length;
    for (const [index, row] of rows.entries()) {
      this.#views[index] ??= new RowView(index, this.actions);
      this.#views[index].show(row, sharedBy.get(row));
    }
    this.element.append(...this.#views.slice(known).map(({ element }) => element));
  }
}
