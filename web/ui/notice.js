import { byId, fill, node } from "./dom.js";
import { closeButton, isModalOpen, sayInModal } from "./modal.js";

const READING_MS = 4000;

const notice = byId("notice");
let shownAt = 0;
/** @type {(() => string) | null} */
let shown = null;

export function hideNotice() {
  shown = null;
  fill(notice);
}

export function redrawNotice() {
  if (shown) fill(notice, node("p", {}, shown()), closeButton(hideNotice));
}

/** @param {() => string} text Asked again when the language changes. */
export function showNotice(text) {
  if (isModalOpen()) return sayInModal(text());
  shownAt = performance.now();
  shown = text;
  redrawNotice();
}

/** A notice covers the status bar, so playing on clears it once there was time to read it. */
export function hideNoticeIfRead() {
  if (shown && performance.now() - shownAt > READING_MS) hideNotice();
}
