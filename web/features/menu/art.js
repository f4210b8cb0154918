// The menu's pictures, so that a way to play can be found without reading.
import { svgNode } from "../../ui/dom.js";

/** @typedef {import("../../ui/dom.js").Child} Child */

/** @param {Child[]} shapes */
const scene = (...shapes) =>
  svgNode("svg", { viewBox: "0 0 90 50", "aria-hidden": true }, ...shapes);
/** @param {string} kind @param {string} d */
const path = (kind, d) => svgNode("path", { class: kind, d });
/** @param {string} kind @param {number} cx @param {number} cy @param {number} r */
const disc = (kind, cx, cy, r) => svgNode("circle", { class: kind, cx, cy, r });

/**
 * @param {number} x Of its centre.
 * @param {number} turn In degrees.
 * @param {Child[]} face Drawn round that centre. None shows the back.
 */
const card = (x, turn, ...face) =>
  svgNode(
    "g",
    { transform: `translate(${x} 25) rotate(${turn})` },
    svgNode("rect", {
      class: face.length ? "paper" : "blue",
      x: -13,
      y: -18,
      width: 26,
      height: 36,
      rx: 4,
    }),
    ...face,
  );

/** @param {number} seat @param {number} x @param {number} size */
const person = (seat, x, size = 1) =>
  svgNode(
    "g",
    { class: "person", "data-seat": seat, transform: `translate(${x} 50) scale(${size})` },
    svgNode("circle", { cy: -28, r: 9 }),
    svgNode("path", { d: "M-14 0q0-17 14-17T14 0z" }),
  );

const heart = () =>
  svgNode("use", { class: "red", href: "#hearts", x: -9, y: -9, width: 18, height: 18 });
const star = () => path("gold", "m0-11 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z");
const LETTER_A = "m-7 8 7-17 7 17m-11-5h8";

/** @param {Child[]} picture */
const calendar = (...picture) =>
  scene(
    svgNode("rect", { class: "paper", x: 25, y: 6, width: 40, height: 39, rx: 4 }),
    path("red", "M25 16v-6q0-4 4-4h32q4 0 4 4v6z"),
    ...picture,
  );

export const ART = {
  duel: () => scene(person(1, 16), card(45, -6, heart()), person(2, 74)),
  little: () => scene(person(1, 14, 0.7), card(44, -8, star()), card(72, 8, star())),
  daily: () => calendar(disc("ink", 45, 31, 10), path("ink", "M45 25v6l4 3")),
  relaxed: () => calendar(path("ink", "M35 25h17v8q0 7-8 7t-9-7zm17 2q6 0 6 4t-6 4")),
  decks: () =>
    scene(
      card(30, -8, path("ink", LETTER_A)),
      card(60, 8, path("ink", "M-7-6H6M-2-10Q-3 0 0 8M3-2Q-2 9-6 7t3-7q11-2 10 4 0 3-4 5")),
    ),
  setup: () =>
    scene(person(1, 14, 0.9), person(2, 36, 0.65), person(3, 55, 0.75), person(4, 76, 0.95)),
};

/** By level: its aerials, and then its eyes and mouth. */
const ROBOTS = {
  "just-right": ["m20 10-6-5c-2-5 5-6 6-2 1-4 8-3 6 2z", "M13 21v1m14-1v1m-12 6q5 4 10 0"],
  easy: ["M19 11V8h2v3z", "M11 22q2-3 5 0m8 0q3-3 5 0m-12 6q3 2 6 0"],
  normal: ["M19 11V7a3 3 0 1 1 2 0v4z", "M13 20v2m14-2v2m-11 7h8"],
  hard: ["m9 12-2-9 9 8zm22 0 2-9-9 8z", "m11 19 5 3m13-3-5 3m-10 7h12"],
  master: ["M9 10 7 1l7 4 6-5 6 5 7-4-2 9z", "M11 21h5m8 0h5m-13 8q6 1 9-2"],
};

/** @param {keyof typeof ROBOTS} level */
export const robot = (level) =>
  svgNode(
    "svg",
    { viewBox: "0 0 40 36", "aria-hidden": true },
    svgNode("path", {
      d: `${ROBOTS[level][0]}M11 11h18q6 0 6 6v3h3v7h-3v2q0 6-6 6H11q-6 0-6-6v-2H2v-7h3v-3q0-6 6-6z`,
    }),
    path("cut", ROBOTS[level][1]),
  );
