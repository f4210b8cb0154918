import { html } from "lit-html";

/** @param {string} d */
const drawn = (d) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path class="stroked" d=${d}/></svg>`;

const SPEAKER = "M3 9.5h3.5l5-4v13l-5-4H3z";

export const ICONS = {
  play: html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M7 4.6c0-1.2 1.3-1.9 2.3-1.3l11.4 7.4c.9.6.9 2 0 2.6L9.3 20.7c-1 .6-2.3-.1-2.3-1.3z"/></svg>`,
  book: drawn(
    "M12 6C9 4 5 4 2 5v14c3-1 7-1 10 1 3-2 7-2 10-1V5c-3-1-7-1-10 1v14M15.5 10.5l1.5 3 1.5-3z",
  ),
  cards: drawn("M3 3h7v8H3zm11 0h7v8h-7zM3 14h7v8H3zm11 0h7v8h-7z"),
  together: drawn(
    "M5 6a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 21q0-9 6-9t6 9m2-9a2 2 0 1 0 4 0 2 2 0 0 0-4 0m-2 9q0-5 4-5t4 5",
  ),
  alone: drawn("M9.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 21q0-6 5-6t5 6"),
  lock: drawn("M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4"),
  sound: drawn(`${SPEAKER}M15 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12`),
  silence: drawn(`${SPEAKER}m13 0 5 5m0-5-5 5`),
};
