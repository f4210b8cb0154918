// A list's preview: the sheet itself, how it was read, and a question where that is unsure.
import "./list.css";
import { html } from "lit-html";
import { LIMITS } from "../../../household/decks/index.js";
import { button, entry, note } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { picturesFor, withoutRow, withPictures, withSide } from "./changes.js";
import { controlsView, picker, rangeView } from "./controls.js";
import { readList, withChoice } from "./list.js";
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
 * @param {List} list
 * @param {Change} change
 */
function rowListeners(list, change) {
  const { rows, skipped } = readList(list);
  /** The row and the side that an event happened in. @param {Event} event */
  function placeOf({ target }) {
    const field = /** @type {HTMLTextAreaElement} */ (target);
    const index = Number(field.closest("li")?.dataset.number) - skipped - 1;
    return { field, index, side: field.previousElementSibling ? 1 : 0 };
  }
  /** @param {number} index */
  const remove = (index) =>
    index < rows.length
      ? change(withoutRow(list, index), words.lists.row.removed(skipped + index + 1))
      : change({ ...list, isAdding: false });
  /** @param {Event} event */
  const typedIn = (event) => {
    const { field, index, side } = placeOf(event);
    const next = withSide(list, index, side, field.value);
    return { next, isEmptied: readList(next).rows.length < Math.max(rows.length, index + 1) };
  };
  return {
    /** An emptied row stays until it is left, since more may be about to be typed. @param {Event} event */
    input(event) {
      const { next, isEmptied } = typedIn(event);
      if (!isEmptied) change(next);
    },
    /** @param {Event} event */
    changed(event) {
      const { field, index, side } = placeOf(event);
      const isEmptied = !field.value.trim() && typedIn(event).isEmptied;
      field.value = rows[index]?.sides[side] ?? "";
      if (isEmptied) remove(index);
    },
    /** A row that is left shows both its sides as they will be dealt. @param {FocusEvent} event */
    left(event) {
      const { field, index } = placeOf(event);
      const row = field.closest("li");
      if (!row || row.contains(/** @type {Node} */ (event.relatedTarget))) return;
      row.querySelectorAll("textarea")[1].value ||= rows[index]?.sides[1] ?? "";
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

/** What was left out or chosen without a question, in a few words. @param {Sheet} sheet */
function guessesIn({ above, heading, columns, reading }) {
  const said = words.lists;
  const names = reading.columns.map(
    (column) => shortened(heading[column]) || said.column(column + 1),
  );
  const guesses = [
    columns.length > 2 && said.pair(names),
    above.length > 0 && said.skipped(above.length),
    reading.blocks && said.stacked,
  ];
  return guesses.filter(Boolean).join(words.dot);
}

/**
 * @param {List} list
 * @param {Change} change
 */
function picturesOffer(list, change) {
  const pictures = picturesFor(list);
  const found = pictures.filter(Boolean).length;
  if (found === 0) return undefined;
  const said = words.lists.pictures;
  const samples = pictures
    .flatMap((picture) => picture?.split(/[\n[]/)[0] ?? [])
    .slice(0, 3)
    .join(" ");
  const add = () => change(withPictures(list), said.added(found));
  return entry(
    html`${said.add} <span aria-hidden="true">${samples}</span>`,
    said.found(found, pictures.length),
    add,
  );
}

/** @param {string} selector */
const focusLast = (selector) =>
  /** @type {HTMLElement | undefined} */ ([...document.querySelectorAll(selector)].at(-1))?.focus();

/**
 * @param {List} list
 * @param {Change} change
 * @param {string[]} languages Those that the deck gives its fronts and backs.
 * @param {() => unknown} [split] Makes a deck of each part of a long list.
 */
export function sheetView(list, change, languages, split) {
  const said = words.lists;
  const sheet = readList(list);
  /** @type {import("./controls.js").Choose} */
  const choose = (choice) => change(withChoice(list, choice));
  /** The answer's button may be about to go. @type {typeof choose} */
  const answer = (choice) => {
    /** @type {HTMLElement} */ (document.querySelector(".list-asking")).focus({
      preventScroll: true,
    });
    choose(choice);
  };
  function addRow() {
    change({ ...list, isAdding: true });
    focusLast(".list-sheet li textarea:first-child");
  }
  const others = sheet.columns.filter((column) => !sheet.reading.columns.includes(column));
  const { input, changed, left, click } = rowListeners(list, change);
  return html`<div class="list-preview" ?hidden=${sheet.error}>
    <div class="list-asking" tabindex="-1" aria-live="polite">${questionView(list, sheet, answer, split)}</div>
    ${rangeView(sheet, choose)}${sheet.doubts.length > 0 ? undefined : picturesOffer(list, change)}
    ${sheet.hasPictures ? note(said.noPictures) : undefined}${sheet.isTooWide ? note(said.tooWide) : undefined}
    <details ?hidden=${!list.text.trim()}><summary>${said.howRead} <small>${guessesIn(sheet)}</small></summary>${controlsView(list, sheet, choose)}</details>
    <div class="list-sheet" .style=${`--more-columns:${others.length}`}>
      ${headsView(sheet, others, choose)}
      <div @input=${input} @change=${changed} @focusout=${left} @click=${click}>${rowsView(sheet, others, languages, list.isAdding)}</div>
    </div>
    ${sheet.rows.length < LIMITS.rows ? button(said.row.add, addRow, "add-row") : undefined}
  </div>`;
}
