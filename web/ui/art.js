// Pieces for the small pictures by which a way to play can be found without reading. Shapes take
// their colours from the classes in art.css.
import { html, svg } from "lit-html";
import "./art.css";

/** @import { Content } from "./screens.js" */

/** @param {Content[]} shapes */
export const scene = (...shapes) =>
  html`<svg class="art" viewBox="0 0 90 50" aria-hidden="true">${shapes}</svg>`;

/** @param {string} kind @param {string} d */
export const path = (kind, d) => svg`<path class=${kind} d=${d}/>`;

/**
 * @param {number} x Of its centre.
 * @param {number} turn In degrees.
 * @param {Content[]} face Drawn round that centre. None shows the back.
 */
export const card = (x, turn, ...face) =>
  svg`<g transform="translate(${x} 25) rotate(${turn})"><rect class=${face.length ? "paper" : "blue"} x="-13" y="-18" width="26" height="36" rx="4"/>${face}</g>`;

/** @param {number} seat From 1, for the colour. @param {number} x */
export const person = (seat, x, size = 1) =>
  svg`<g class="person" data-seat=${seat} transform="translate(${x} 50) scale(${size})"><circle cy="-28" r="9"/><path d="M-14 0q0-17 14-17T14 0z"/></g>`;

/** A face for a `card`. */
export const star = path("gold", "m0-11 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z");
