// Each idea in a picture: the same cards, played well and badly.
import { html } from "lit-html";
import { words } from "../../words/language.js";
import { robot } from "../characters/index.js";

/** @import { Idea } from "../../engine/puzzle.js" */

/** @typedef {[state: "down" | "seen" | "up" | "new" | "gone", number?: number, isPaired?: boolean]} Card */

/** @type {Card} */
const DOWN = ["down"];

/** "up" was seen before it was turned, and "new" was not. @type {Record<Idea, { good: Card[], bad: Card[] }>} */
// biome-ignore format: a row of cards to a line
const PICTURES = {
  "keep-pair": {
    good: [["seen", 7], ["up", 7, true], ["new", 7, true], DOWN, DOWN],
    bad: [["gone"], ["gone"], ["new", 7], DOWN, DOWN],
  },
  "play-safe": {
    good: [["up", 3], ["up", 5], DOWN, DOWN, DOWN],
    bad: [["up", 3], ["seen", 5, true], ["new", 5, true], DOWN, DOWN],
  },
  "take-risk": {
    good: [["seen", 5], ["up", 3, true], ["new", 3, true], DOWN],
    bad: [["up", 5], ["up", 3], DOWN, DOWN],
  },
  "take-pair": {
    good: [["up", 7, true], ["up", 7, true], DOWN, DOWN, DOWN],
    bad: [["seen", 7, true], ["seen", 7, true], ["new", 9], ["new", 4], DOWN],
  },
};

/** @param {Card} card */
const cardView = ([state, number, isPaired]) =>
  html`<i data-drawn=${state} ?data-paired=${isPaired}>${number}</i>`;

/** @param {Idea} idea @param {"good" | "bad"} play */
const panel = (idea, play) =>
  html`<figure class="puzzle-picture" data-play=${play}>
    <div aria-hidden="true">${PICTURES[idea][play].map(cardView)}${robot("master", play === "good" ? "oops" : "glad")}</div>
    <figcaption><b>${words.puzzle.marks[play]}</b> ${words.puzzle.lessons[idea][play]}</figcaption>
  </figure>`;

/** @param {Idea} idea */
export const lessonView = (idea) => [panel(idea, "good"), panel(idea, "bad")];
