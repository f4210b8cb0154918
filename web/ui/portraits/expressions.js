// The eyes and mouths that every character shares, drawn round the point between the eyes.
import { html, svg } from "lit-html";

/** @typedef {"calm" | "glad" | "oops" | "kind" | "asleep"} Mood */
/** Its parts, from the back to the front. @typedef {(mood: Mood) => unknown[]} Drawing */

const DOTS = "M-7-.6v1.2M7-.6v1.2";
const ARCHES = "M-10 1q3-5 6 0M4 1q3-5 6 0";
export const KEEN_EYES = "m-9.5-2 5 2m-2.5-1v2.5M9.5-2l-5 2M7-1v2.5";

/** @type {Record<Mood, string>} */
const EYES = {
  calm: DOTS,
  glad: ARCHES,
  oops: "m-9-2.5 4.5 2.5L-9 2.5M9-2.5 4.5 0 9 2.5",
  kind: ARCHES,
  asleep: "M-10 0q3 3 6 0M4 0q3 3 6 0",
};

/** A closed outline is an open mouth. @type {Record<Mood, string>} */
const MOUTHS = {
  calm: "M-3.5 0q3.5 3.5 7 0",
  glad: "M-4.5 0h9q-.5 5.5-4.5 5.5T-4.5 0z",
  oops: "M0 0a2 2.2 0 1 0 .1 0z",
  kind: "M-4.5 0q4.5 4.5 9 0",
  asleep: "M-1.5 2h3",
};

export const INK = "#3b2b27";

/**
 * @param {Mood} mood
 * @param {number} y
 * @param {string} colour
 * @param {string} [own] A character's own eyes, for when it is calm.
 */
export function eyes(mood, y, colour = INK, own = DOTS) {
  const d = mood === "calm" ? own : EYES[mood];
  return svg`<path d=${d} transform="translate(24 ${y})" fill="none" stroke=${colour} stroke-width=${d === DOTS ? 3.8 : 2.2}/>`;
}

/**
 * @param {Mood} mood
 * @param {number} y
 * @param {string} colour
 * @param {string} inside
 */
export function mouth(mood, y, colour = INK, inside = "#e8636f") {
  const d = MOUTHS[mood];
  return svg`<path d=${d} transform="translate(24 ${y})" fill=${d.endsWith("z") ? inside : "none"} stroke=${colour} stroke-width="1.7"/>`;
}

/** @param {unknown[]} parts From the back to the front. */
export const portrait = (...parts) =>
  html`<svg class="character" viewBox="0 0 48 48" aria-hidden="true" stroke=${INK} stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">${parts}</svg>`;

/**
 * @param {string} fill
 * @param {string} d
 */
export const shape = (fill, d) => svg`<path fill=${fill} d=${d}/>`;

/**
 * The same with no outline.
 * @param {string} fill
 * @param {string} d
 */
export const patch = (fill, d) => svg`<path fill=${fill} d=${d} stroke="none"/>`;

/**
 * @param {string} colour
 * @param {string} d
 */
export const line = (colour, d) => svg`<path fill="none" stroke=${colour} d=${d}/>`;

/** An ellipse, as a path. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** One on each side of the face. @type {typeof oval} */
export const ovals = (fromCentre, y, rx, ry) =>
  oval(24 - fromCentre, y, rx, ry) + oval(24 + fromCentre, y, rx, ry);

export const cheeks = (y = 33, fromCentre = 13) => patch("#ff7d8a80", ovals(fromCentre, y, 3, 2));
