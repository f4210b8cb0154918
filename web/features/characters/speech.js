// What the character has to say, below the board.
import { html } from "lit-html";
import { words } from "../../words/language.js";
import { robot } from "./robots.js";
import "./speech.css";

/** @import { DojoStep } from "../../engine/dojo.js" */
/** @import { View } from "../../engine/engine.js" */
/** @import { Mood } from "../../ui/portraits/expressions.js" */

/** Whether one person plays a character of the dojo, whose turn ends only with a miss. @param {View} view */
export const hasSpeaker = ({ setup: { players, tries, again } }) =>
  players.length === 2 &&
  players[0] === "human" &&
  players[1] in words.sayings &&
  tries.every((count) => Number(count) === 1) &&
  again.every((rule) => rule === "yes");

/** @param {View} view */
const levelIn = (view) => /** @type {DojoStep["level"]} */ (view.setup.players[1]);

/** Words about a miss stay until the person picks. @param {View} view @returns {[words: string, mood: Mood]} */
export function speechOf(view) {
  const { over, outcome, phase, mover, run, turns, cards } = view;
  const [hello, pair, miss, won, lost] = words.sayings[levelIn(view)];
  if (over && outcome === "lost") return [won, "glad"];
  if (over) return [outcome === "won" ? lost : words.dojo.drawn, "kind"];
  if (mover === 1 && phase === "miss") return [miss, "oops"];
  if (mover === 1 && run > 0) return [pair, "glad"];
  if (mover === 1 || run > 0 || cards.some(({ state }) => state === "up")) return ["", "calm"];
  return [turns === 0 ? hello : miss, "calm"];
}

/** @param {View} view */
export function speechBar(view) {
  if (!hasSpeaker(view)) return undefined;
  const [saying, mood] = speechOf(view);
  return html`<div class="speech" aria-live="polite">${robot(levelIn(view), mood)}<p>${saying}</p></div>`;
}
