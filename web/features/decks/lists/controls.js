// How a list was read, as controls that change it.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../../../words/language.js";
import { ENCODINGS } from "./encodings.js";
import { MIXED, NONE } from "./separators.js";
import { unlessTyping } from "./unless-typing.js";

/** @import { List, Reading } from "./list.js" */
/** @import { Sheet } from "./reading.js" */
/** @typedef {(choice: Partial<Reading>) => void} Choose */

const LISTED = ["\t", ",", ";", " ", "　", MIXED, NONE];
const SWITCHES = /** @type {const} */ ([
  "heading",
  "title",
  "blocks",
  "alternating",
  "numbers",
  "semicolons",
  "html",
]);

/** @param {string} separator */
export const separatorName = (separator) =>
  new Map(Object.entries(words.lists.separators)).get(separator) ??
  words.lists.quoted(separator.trim());

/** @param {Event} event */
const fieldOf = ({ target }) => /** @type {HTMLInputElement} */ (target);

/**
 * @template T
 * @param {string} label
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => void} choose
 */
export function picker(label, values, chosen, nameOf, choose) {
  const all = [...new Set([...values, chosen])];
  /** @param {Event} event */
  const change = (event) =>
    choose(/** @type {T} */ (all.find((value) => `${value}` === fieldOf(event).value)));
  /** @param {T} value */
  const option = (value) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${nameOf(value)}</option>`;
  return html`<label>${label}<select name=${label} @change=${change}>${all.map(option)}</select></label>`;
}

/**
 * @param {string} separator
 * @param {Choose} choose
 */
function separatorControls(separator, choose) {
  const said = words.lists;
  /** Emptied, it goes back to the guess. @param {Event} event */
  const typed = (event) => choose({ separator: fieldOf(event).value.replaceAll('"', "") });
  return html`
    ${picker(said.separator, LISTED, separator, separatorName, (next) => choose({ separator: next }))}
    <label>${said.ownSeparator}<input maxlength="20" autocapitalize="off" @input=${typed}
      .value=${unlessTyping(LISTED.includes(separator) ? "" : separator)}></label>`;
}

/**
 * @param {List} list
 * @param {Sheet} sheet
 * @param {Choose} choose
 */
export function controlsView({ file, sheets = [], chosen }, { reading, doubts }, choose) {
  const said = words.lists;
  // A question that is being asked stands in for its switch.
  const switches = SWITCHES.filter((name) => reading[name] !== undefined && name !== doubts[0]).map(
    (name) => html`<label class="list-switch"><input type="checkbox" .checked=${live(reading[name])}
      @change=${() => choose({ [name]: !reading[name] })}>${said.switches[name]}</label>`,
  );
  return html`<div class="list-controls">
    ${
      sheets.length > 1
        ? picker(
            said.sheet,
            [...sheets.keys()],
            chosen.sheet ?? 0,
            (sheet) => sheets[sheet].name,
            (sheet) => choose({ sheet }),
          )
        : undefined
    }
    ${sheets.length > 0 ? undefined : separatorControls(reading.separator, choose)}
    ${file && picker(said.encoding, ENCODINGS, file.encoding, String, (encoding) => choose({ encoding }))}
  </div><div class="list-controls">${switches}</div>`;
}

/**
 * @param {Sheet} sheet
 * @param {Choose} choose
 */
export function rangeView({ reading: { range } }, choose) {
  const fields = range?.map((row, end) => {
    /** @param {Event} event */
    function change(event) {
      const typed = Math.trunc(fieldOf(event).valueAsNumber);
      choose({ range: range?.with(end, typed || row) });
    }
    return html`<label>${words.lists.ends[end]}<input type="number" min="1" inputmode="numeric" .value=${live(`${row}`)} @change=${change}></label>`;
  });
  return fields && html`<div class="list-controls">${fields}</div>`;
}
