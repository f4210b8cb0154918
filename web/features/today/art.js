import { svg } from "lit-html";
import { card, path, scene, star } from "../../ui/art.js";

const page = [
  svg`<rect class="paper" x="25" y="6" width="40" height="39" rx="4"/>`,
  path("red", "M25 16v-6q0-4 4-4h32q4 0 4 4v6z"),
];
const clock = path("ink", "M45 21a10 10 0 1 0 .1 0M45 25v6l4 3");
const question = path("ink", "M-5-5q0-6 6-5t3 7L0 1v3m0 5v.5");

export const ART = {
  today: scene(page, svg`<g transform="translate(45 31)">${star}</g>`),
  puzzle: scene(card(31, -8, question), card(59, 8)),
  daily: scene(page, clock),
  relaxed: scene(page, path("ink", "M35 25h17v8q0 7-8 7t-9-7zm17 2q6 0 6 4t-6 4")),
};
