// What a call's screens and its bar have in common.
import "./call.css";
import { html, nothing } from "lit-html";
import { pictureName, pictureNamed } from "../../household/decks/index.js";
import { isOnlyHere } from "../../platform/address.js";
import { button, note } from "../../ui/controls.js";
import { share } from "../../ui/share.js";
import { words } from "../../words/language.js";
import { canDraw } from "../decks/index.js";

/** @import { Content } from "../../ui/screens.js" */

/** With its name, so that both call it the same. @param {string} name The engine's. */
export function pictureView(name) {
  const picture = pictureNamed(name);
  if (!picture) return nothing;
  return html`<span class="call-picture"><i aria-hidden="true">${canDraw(picture.emoji) ? picture.emoji : nothing}</i><span data-call-picture=${name}>${pictureName(picture)}</span></span>`;
}

/**
 * @param {string} url
 * @param {string} text What the message says.
 * @param {() => void} [sent]
 */
export function linkField(url, text, sent) {
  /** @param {Event} event */
  const select = ({ target }) => /** @type {HTMLInputElement} */ (target).select();
  function send() {
    sent?.();
    share({ text, url });
  }
  const field = html`<input readonly data-call-link aria-label=${words.call.link} .value=${url} @focus=${select} @copy=${() => sent?.()}>`;
  return html`<div class="call-link">${field}${button(words.call.send, send)}</div>${isOnlyHere() ? note(words.decks.remarks.local) : nothing}`;
}

/** @param {Content[]} steps */
export const stepList = (...steps) =>
  html`<ol class="call-steps">${steps.map((step) => html`<li>${step}</li>`)}</ol>`;

/** @param {string} label @param {() => unknown} start */
export const startButton = (label, start) =>
  html`<button type="button" class="primary" data-call-start @click=${() => start()}>${label}</button>`;
