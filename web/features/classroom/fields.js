// The controls that these screens share.
import "./classroom.css";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { onEnter } from "../../ui/controls.js";

/** @import { Content } from "../../ui/screens.js" */

/** @param {Event} event */
export const valueIn = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * The browser is not to remember what is typed, since the next pupil would be offered it.
 * @param {string} label
 * @param {string} first What it holds at first.
 * @param {(text: string) => unknown} typed
 * @param {{ hint?: string, submit?: () => unknown }} [options]
 */
export const textField = (label, first, typed, { hint, submit } = {}) =>
  html`<label class="field">${label}<input autocomplete="off" value=${first} placeholder=${hint ?? nothing}
    @input=${(/** @type {Event} */ event) => typed(valueIn(event))} @keydown=${submit && onEnter(submit)}></label>`;

/**
 * @param {string} label
 * @param {[value: string, name: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function selectField(label, choices, chosen, choose) {
  const options = choices.map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
  return html`<label class="field">${label}<select @change=${(/** @type {Event} */ event) => choose(valueIn(event))}>${options}</select></label>`;
}

/** @param {string} summary @param {Content} content */
export const fold = (summary, content, isOpen = false) =>
  html`<details ?open=${isOpen}><summary>${summary}</summary><div class="stored">${content}</div></details>`;

/** @param {Content[]} content */
export const row = (...content) => html`<div class="button-row">${content}</div>`;

/** @param {Content} text */
export const warning = (text) => html`<p class="warning" role="status">${text}</p>`;

/** @param {Content[]} headings @param {Content} rows @param {string} kind Its class. */
export const tableView = (headings, rows, kind = "") =>
  html`<table class="marks ${kind}">
    <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
