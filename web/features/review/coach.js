// What the coach has to say, at the top of the review.
import { html, nothing } from "lit-html";
import { note, section } from "../../ui/controls.js";
import { words } from "../../words/language.js";

/** @import { Coaching, Lesson, Review } from "../../engine/review.js" */
/** @import { Game } from "../../table/index.js" */

const PARTS = /** @type {const} */ (["memory", "strategy", "luck"]);

/** @param {number} amount */
const rounded = (amount) => Math.abs(amount).toFixed(1);

/** Turns for one player, and pairs for two. @param {number} amount @param {Game} game */
const amountText = (amount, { names }) =>
  words.review[names.length === 1 ? "turnsWorth" : "pairsWorth"](rounded(amount));

/** @param {Coaching} coach @param {Game} game */
function resultText({ opening, margin }, { view, names }) {
  const { review } = words;
  if (view.phase === "time-up") return review.timeUp;
  if (names.length === 1) return review.par(words.turns(view.turns), rounded(opening));
  if (view.winners.length > 1) return review.drawn;
  return review.won(names[view.winners[0]], words.pairs(Math.abs(margin)));
}

/** @param {Coaching} coach @param {Game} game */
export const verdictText = (coach, game) =>
  words.review.because(resultText(coach, game), coach.cause ? words.review.parts[coach.cause] : "");

/** A bar for each part, to the left where it helped the first seat. @param {Coaching} coach @param {Game} game */
export function partsPicture({ gains }, game) {
  const { review } = words;
  const isAlone = game.names.length === 1;
  const longest = Math.max(1, ...Object.values(gains).map(Math.abs));
  const rows = PARTS.map((part) => {
    const gain = gains[part];
    const seat = gain > 0 ? 0 : 1;
    const amount = amountText(gain, game);
    const whose = isAlone
      ? review[gain > 0 ? "saved" : "lost"](amount)
      : review.gained(game.names[seat], amount);
    const bar = html`<i data-seat=${isAlone ? nothing : seat + 1} data-side=${seat} .style=${`--length:${Math.abs(gain) / longest}`}></i>`;
    return html`<div data-part=${part}><dt>${review.parts[part]}</dt><dd>${Number(rounded(gain)) ? whose : review.level}${bar}</dd></div>`;
  });
  return html`<dl class="parts">${rows}</dl>`;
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
export function lessonList({ lessons }, turns, game, showTurn) {
  const { review, dot } = words;
  const { names } = game;
  if (lessons.length === 0) return section(review.lessons, note(review.noLessons));
  const entries = lessons.map((lesson) => {
    const who = names.length > 1 && names[turns[lesson.turn].seat];
    const title = [review.turn(lesson.turn + 1), who, lessonCost(lesson, game)];
    return html`<button type="button" class="entry" data-lesson=${lesson.reason} @click=${() => showTurn(lesson.turn)}>${title.filter(Boolean).join(dot)}<small>${lessonText(lesson)}</small></button>`;
  });
  return section(review.lessons, entries, names.length > 1 ? note(review.keys.lead) : nothing);
}
