import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @import { Content } from "../../ui/screens.js" */

/**
 * @template {string} Value
 * @typedef {object} Chooser
 * @property {readonly Value[]} values
 * @property {string | undefined} chosen
 * @property {(value: Value) => Content} label
 * @property {(value: Value) => unknown} choose
 */

/** The value of the control that an event came from. @param {Event} event */
export const valueIn = ({ currentTarget }) => /** @type {HTMLInputElement} */ (currentTarget).value;

/**
 * One choice among a few.
 * @template {string} Value
 * @param {string} name Unlike any other on the screen.
 * @param {string} legend
 * @param {Chooser<Value>} chooser
 */
export function segments(name, legend, { values, chosen, label, choose }) {
  const radios = values.map(
    (value) =>
      html`<label><input type="radio" name=${name} value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)}>${label(value)}</label>`,
  );
  return html`<fieldset><legend>${legend}</legend><div class="segments">${radios}</div></fieldset>`;
}

/**
 * For a <select>.
 * @template {string} Value
 * @param {Omit<Chooser<Value>, "choose">} chooser
 */
export const optionsOf = ({ values, chosen, label }) =>
  values.map(
    (value) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label(value)}</option>`,
  );

/**
 * Rarer choices, folded away under a line that says which of them are in use.
 * @param {string} title
 * @param {string} inUse
 * @param {Content} content
 */
export const fold = (title, inUse, content, isOpen = false) =>
  html`<details ?open=${isOpen}><summary>${title} <small>${inUse}</small></summary><div class="folded">${content}</div></details>`;

/** Small print that is read out when it changes. @param {Content} text */
export const remark = (text) => html`<p class="note" role="status">${text}</p>`;
