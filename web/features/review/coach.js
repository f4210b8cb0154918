// What the coach has to say, at the top of the review.

import { note, section } from "../../ui/legacy/controls.js";
import { button, node, setStyle } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { Coaching, Lesson, Review } from "../../engine/review.js" */
/** @import { Game } from "../../table/table.js" */

const PARTS = /** @type {const} */ (["memory", "strategy", "luck"]);

/** Turns for one player, and pairs for two. @param {number} amount @param {Game} game */
function amountText(amount, { names }) {
  return words.review[names.length === 1 ? "turnsWorth" : "pairsWorth"](
    Math.abs(amount).toFixed(1),
  );
}

/** What each part did for the first seat. @param {Coaching} coach */
const gainsOf = ({ seats: [first, second] }) =>
  PARTS.map((part) => first[part] - (second?.[part] ?? 0));

/** @param {Coaching} coach @param {Game} game */
function verdict(coach, { view, names }) {
  const { review } = words;
  const gains = gainsOf(coach);
  const margin = names.length === 1 ? coach.opening - coach.final : Math.round(coach.final);
  // The part that did most to bring the result about, rather than one that worked against it.
  const weights = gains.map((gain) => (margin === 0 ? Math.abs(gain) : gain * Math.sign(margin)));
  const most = Math.max(...weights);
  const part = most >= 0.05 ? review.parts[PARTS[weights.indexOf(most)]] : "";
  if (view.phase === "time-up") return review.because(review.timeUp, part);
  if (names.length === 1) {
    return review.because(review.par(words.turns(view.turns), coach.opening.toFixed(1)), part);
  }
  if (margin === 0) return review.because(review.drawn, part);
  return review.because(review.won(names[view.winners[0]], words.pairs(Math.abs(margin))), part);
}

/** A bar for each part, to the left where it helped the first seat. @param {Coaching} coach @param {Game} game */
function partsPicture(coach, game) {
  const { review } = words;
  const gains = gainsOf(coach);
  const longest = Math.max(1, ...gains.map(Math.abs));
  const rows = gains.map((gain, index) => {
    const seat = gain > 0 ? 0 : 1;
    const amount = amountText(gain, game);
    const whose =
      game.names.length === 1
        ? review[gain > 0 ? "saved" : "lost"](amount)
        : review.gained(game.names[seat], amount);
    const bar = node("i", { "data-seat": game.names.length > 1 && seat + 1, "data-side": seat });
    setStyle(bar, { "--length": Math.abs(gain) / longest });
    return node(
      "div",
      { "data-part": PARTS[index] },
      node("dt", {}, review.parts[PARTS[index]]),
      node("dd", {}, Math.abs(gain) < 0.05 ? review.level : whose, bar),
    );
  });
  return node("dl", { class: "parts" }, ...rows);
}

/** What was better and why, in a sentence or two. @param {Lesson} lesson */
export const lessonText = ({ reason, masterDiffers }) =>
  words.review.reasons[reason] + (masterDiffers ? words.review.masterDiffers : "");

/** @param {Lesson} lesson @param {Game} game */
export const lessonCost = ({ cost }, game) => words.review.lost(amountText(cost, game));

/**
 * @param {Coaching} coach
 * @param {Review["turns"]} turns
 * @param {Game} game
 * @param {(turn: number) => void} showTurn
 */
export function coaching(coach, turns, game, showTurn) {
  const { review, dot } = words;
  const { names } = game;
  const lessons = coach.lessons.map((lesson) => {
    const who = names.length > 1 && names[turns[lesson.turn].seat];
    const title = [review.turn(lesson.turn + 1), who, lessonCost(lesson, game)];
    return button(
      { class: "entry", "data-lesson": lesson.reason, click: () => showTurn(lesson.turn) },
      title.filter(Boolean).join(dot),
      node("small", {}, lessonText(lesson)),
    );
  });
  return [
    node("p", { class: "verdict" }, verdict(coach, game)),
    partsPicture(coach, game),
    section(
      review.lessons,
      ...lessons,
      note(lessons.length === 0 ? review.noLessons : names.length > 1 && review.keys.lead),
    ),
  ];
}
