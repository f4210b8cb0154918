// What any screen may hold.
import { html, nothing } from "lit-html";
import { words } from "../words/language.js";

/** @import { Content } from "./screens.js" */

/** One of the shapes in index.html. @param {string} id */
export const icon = (id) =>
  html`<svg class="icon" aria-hidden="true"><use href="#${id}"></use></svg>`;

/**
 * @param {Content} label
 * @param {() => unknown} click
 * @param {string} [kind] Its class.
 */
export const button = (label, click, kind) =>
  html`<button type="button" class=${kind ?? nothing} @click=${() => click()}>${label}</button>`;

/** @param {() => unknown} close */
export const closeButton = (close) =>
  html`<button type="button" class="close" aria-label=${words.close} @click=${() => close()}>${icon("close")}</button>`;

/**
 * @param {string} heading
 * @param {Content[]} content
 */
export const section = (heading, ...content) =>
  html`<section><h3>${heading}</h3>${content}</section>`;

/** @param {Content[]} content */
export const note = (...content) => html`<p class="note">${content}</p>`;

/**
 * A wide button with small print.
 * @param {Content} title
 * @param {Content} details
 * @param {() => unknown} click
 */
export const entry = (title, details, click) =>
  button([title, details ? html`<small>${details}</small>` : nothing], click, "entry");

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} change It has the screen drawn again.
 */
export const switchButton = (label, isOn, change) =>
  html`<button type="button" role="switch" aria-checked=${isOn} @click=${() => change(!isOn)}>${label}</button>`;

/** Safari's Enter that ends a composition has this, and no `isComposing`. */
const COMPOSING_KEY = 229;

/**
 * A field's keydown listener, in place of a <form>, which a sandboxed frame may not submit.
 * @param {() => unknown} submit
 * @returns {(event: KeyboardEvent) => void}
 */
export const onEnter = (submit) => (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY) return;
  event.preventDefault(); // Or the same key would press whatever gets the focus next.
  submit();
};
