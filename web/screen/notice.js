import { byId, fill, html } from "./dom.js";
import { closeButton, isModalOpen, sayInModal } from "./modal.js";

const READING_MS = 4000;

const notice = byId("notice");
let shownAt = 0;

export const hideNotice = () => fill(notice);

/** @param {string} text */
export function showNotice(text) {
  if (isModalOpen()) return sayInModal(text);
  shownAt = performance.now();
  fill(notice, html("p", {}, text), closeButton(hideNotice));
}

/** A notice covers the status bar, so playing on clears it once there was time to read it. */
export function hideNoticeIfRead() {
  if (performance.now() - shownAt > READING_MS) hideNotice();
}
