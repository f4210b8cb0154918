import { html, nothing, render } from "lit-html";
import { closeButton } from "./controls.js";
import { byId } from "./dom.js";
import { isScreenOpen, say } from "./stack.js";

/** @import { Content } from "./screens.js" */

const READING_MS = 4000;

let shownAt = 0;
/** @type {(() => Content) | null} */
let shown = null;

export function redrawNotice() {
  render(shown ? html`<p>${shown()}</p>${closeButton(hideNotice)}` : nothing, byId("notice"));
}

export function hideNotice() {
  if (!shown) return;
  shown = null;
  redrawNotice();
}

/** @param {() => Content} text Asked again when the language changes. */
export function showNotice(text) {
  if (isScreenOpen()) return say(text());
  shownAt = performance.now();
  shown = text;
  redrawNotice();
}

/** Playing on clears a notice, once there was time to read it. */
export function hideNoticeIfRead() {
  if (performance.now() - shownAt > READING_MS) hideNotice();
}
