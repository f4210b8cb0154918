// A belt of the dojo, knotted.
import { html } from "lit-html";
import { INK, line, shape } from "./expressions.js";

/** @typedef {import("../../engine/dojo.js").DojoStep["level"]} Level */

/** Two ranks to each, from 1 kyu down. */
const KYU_COLOURS = ["#9c6238", "#3f8fdc", "#5cb85a", "#ffd04a", "#fffdf8"];
const LAST_BLACK_DAN = 5;

/** @param {Level} level */
export function beltColour(level) {
  const grade = Number.parseInt(level, 10);
  if (level.endsWith("kyu")) return KYU_COLOURS[Math.floor((grade - 1) / 2)];
  if (level.endsWith("dan")) return grade > LAST_BLACK_DAN ? "#d8323f" : "#454140";
  return "#8a4fc7";
}

/** @param {Level} level */
export function belt(level) {
  const colour = beltColour(level);
  const parts = [
    shape(colour, "M2 13q22 5 44 0v9q-22 5-44 0z"),
    shape(colour, "M21 20 8 37l7 5 10-17zm6 0 13 17-7 5-10-17z"),
    shape(colour, "m18 14 7-3 5 4-1 10-7 2-4-4z"),
    line(INK, "m19 15 9 9"),
    line("#e0a11b", "m12.5 34.5 4 3m19-3-4 3"),
  ];
  return html`<svg class="character" viewBox="0 2 48 48" aria-hidden="true" stroke=${INK} stroke-width="1.5" stroke-linejoin="round">${parts}</svg>`;
}
