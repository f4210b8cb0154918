// A list's preview: the sheet itself, how it was read, and a question where that is unsure.
import "./sheet.css";
import { html } from "lit-html";
import { note } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { controlsView, picker } from "./controls.js";
import { readList, withChoice, withoutRow, withSide } from "./list.js";
import { questionView, shortened } from "./questions.js";
import { rowsView } from "./rows.js";

/** @import { List } from "./list.js" */
/** @import { Sheet } from "./reading.js" */
/** @typedef {(list: List, done?: string) => void} Change `done` describes what may want undoing. */

/**
 * The two sides come first, whichever columns they are.
 * @param {Sheet} sheet
 * @param {number[]} others
 * @param {import("./controls.js").Choose} choose
 */
function headsView({ columns, heading, reading }, others, choose) {
  const said = words.lists;
  const [front, back] = reading.columns;
  /** @param {number} column */
  const nameOf = (column) => shortened(heading[column]) || said.column(column + 1);
  /** @type {(first: number, second: number) => void} */
  const use = (first, second) => choose({ columns: [first, second] });
  /** @param {number} column */
  const offer = (column) =>
    html`<button type="button" @click=${() => use(front, column)}><small>${said.useAsBack}</small>${nameOf(column)}</button>`;
  return html`<div class="list-heads">
    ${picker(said.front, columns, front, nameOf, (next) => use(next, next === back ? front : back))}
    ${picker(said.back, columns, back, nameOf, (next) => use(front, next))}
    ${others.map(offer)}
  </div>`;
}

/**
 * The row and the side that an event happened in.
 * @param {Event} event
 */
function placeOf({ target }) {
  const field = /** @type {HTMLTextAreaElement} */ (target);
  const index = Number(field.closest("li")?.dataset.number) - 1;
  return { field, index, side: field.previousElementSibling ? 1 : 0 };
}

/**
 * @param {List} list
 * @param {Change} change
 */
function rowListeners(list, change) {
  const { rows } = readList(list);
  /** @param {number} index */
  const remove = (index) => change(withoutRow(list, index), words.lists.row.removed(index + 1));
  /** @param {Event} event */
  const typedIn = (event) => {
    const { field, index, side } = placeOf(event);
    const next = withSide(list, index, side, field.value);
    return { next, isEmptied: readList(next).rows.length < rows.length };
  };
  return {
    /** An emptied row stays until it is left, since more may be about to be typed. @param {Event} event */
    input(event) {
      const { next, isEmptied } = typedIn(event);
      if (!isEmptied) change(next);
    },
    /** @param {Event} event */
    left(event) {
      const { field, index, side } = placeOf(event);
      const isEmptied = !field.value.trim() && typedIn(event).isEmptied;
      field.value = rows[index].sides[side];
      if (isEmptied) remove(index);
    },
    /** @param {Event} event */
    click(event) {
      const { field, index } = placeOf(event);
      if (!field.matches("button")) return;
      // Safari's buttons take no focus, and a field that kept it would keep its text too.
      field.focus();
      remove(index);
    },
  };
}

/**
 * @param {List} list
 * @param {Change} change
 * @param {string[]} languages Those that the deck gives its fronts and backs.
 */
export function sheetView(list, change, languages = ["", ""]) {
  const sheet = readList(list);
  if (!list.text.trim()) return undefined;
  /** @type {import("./controls.js").Choose} */
  const choose = (choice) => change(withChoice(list, choice));
  /** The answer's button may be about to go. @type {typeof choose} */
  const answer = (choice) => {
    /** @type {HTMLElement} */ (document.querySelector(".list-asking")).focus({
      preventScroll: true,
    });
    choose(choice);
  };
  const others = sheet.columns.filter((column) => !sheet.reading.columns.includes(column));
  const { input, left, click } = rowListeners(list, change);
  return html`<div class="list-preview" ?hidden=${sheet.error}>
    <div class="list-asking" tabindex="-1" aria-live="polite">${questionView(list, sheet, answer)}</div>
    ${controlsView(list, sheet, choose)}${sheet.isTooWide ? note(words.lists.tooWide) : undefined}
    <div class="list-sheet" .style=${`--others:${others.length}`}>
      ${headsView(sheet, others, choose)}
      <div @input=${input} @change=${left} @click=${click}>${rowsView(sheet, others, languages)}</div>
    </div>
  </div>`;
}
