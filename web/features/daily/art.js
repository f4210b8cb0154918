import { svg } from "lit-html";
import { card, heart, path, person, scene } from "../../ui/art.js";

const page = [
  svg`<rect class="paper" x="25" y="6" width="40" height="39" rx="4"/>`,
  path("red", "M25 16v-6q0-4 4-4h32q4 0 4 4v6z"),
];
const clock = path("ink", "M45 21a10 10 0 1 0 .1 0M45 25v6l4 3");
const letter = path("ink", "m-7 8 7-17 7 17m-11-5h8");

export const ART = {
  alone: scene(person(1, 17), card(47, -8, heart), card(73, 8)),
  timeAttack: scene(card(30, -8, letter), card(60, 8, letter)),
  daily: scene(page, clock),
  relaxed: scene(page, path("ink", "M35 25h17v8q0 7-8 7t-9-7zm17 2q6 0 6 4t-6 4")),
};
