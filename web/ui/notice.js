import { words } from "../words/language.js";
import { drawContent } from "./content.js";
import { button, byId, fill, node, symbol } from "./dom.js";
import { isScreenOpen, say, warn } from "./stack.js";

/** @import { Content } from "./screens.js" */

const READING_MS = 4000;

let shownAt = 0;
/** @type {(() => Content) | null} */
let shown = null;

export function redrawNotice() {
  if (!shown) return fill(byId("notice"));
  const text = node("p");
  drawContent(shown(), text);
  const close = button(
    { class: "close", "aria-label": words.close, click: hideNotice },
    symbol("close"),
  );
  fill(byId("notice"), text, close);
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

/** A notice that every screen repeats until it is taken back, with null. @param {(() => string) | null} text */
export function showWarning(text) {
  const last = warn(text);
  if (text && !isScreenOpen()) showNotice(text);
  else if (last && shown === last) hideNotice();
}
