// What the coach has to say: one sentence, and the turns that could have gone better.
import { html } from "lit-html";
import { note, section } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";

/** @import { Coaching, Lesson, Review } from "../../engine/review.js" */
/** @import { Game } from "../../table/index.js" */

/**
 * How the game went, and the count that bears it out.
 * @param {Review} review
 * @param {Coaching} coach
 * @param {Game} game
 */
export function verdictText(review, { opening, margin }, { view, names }) {
  const { verdict, counted } = words.review;
  const { headline } = review;
  const [winner = 0] = view.winners;
  const count = headline ? counted[headline](review[headline][winner]) : "";
  if (view.phase === "time-up") return verdict.timeUp(count);
  if (names.length === 1) return verdict.alone(words.turns(view.turns), count, opening.toFixed(1));
  if (view.winners.length > 1) return verdict.drawn;
  const loser = 1 - winner;
  const against = headline ? verdict.against(count, names[loser], review[headline][loser]) : "";
  return verdict.won(names[winner], words.pairs(Math.abs(margin)), against);
}

/** For a game that the coach cannot judge. @param {Game} game */
export function resultText(game) {
  const { winners, scores } = game.view;
  if (scores.length === 1 || winners.length !== 1) return statusLine(game);
  const [most, next] = scores.toSorted((one, other) => other - one);
  return words.review.verdict.won(game.names[winners[0]], words.pairs(most - next), "");
}

/** What was better and why, in a sentence or two. @param {Lesson} lesson */
export const lessonText = ({ reason, masterDiffers }) =>
  words.review.reasons[reason] + (masterDiffers ? words.review.masterDiffers : "");

/**
 * @param {Coaching} coach
 * @param {Review["turns"]} turns
 * @param {Game} game
 * @param {(turn: number) => void} showTurn
 */
export function lessonList({ lessons }, turns, { names }, showTurn) {
  const { review, dot } = words;
  if (lessons.length === 0) return section(review.lessons, note(review.noLessons));
  const inOrder = lessons.toSorted((one, other) => one.turn - other.turn);
  const entries = inOrder.map((lesson) => {
    const { turn, reason, mattered, thenTaken } = lesson;
    const title = [
      review.turn(turn + 1),
      names.length > 1 && names[turns[turn].seat],
      mattered ? thenTaken > 0 && review.thenTaken(words.pairs(thenTaken)) : review.tooLate,
    ];
    const first = inOrder.find((one) => lessonText(one) === lessonText(lesson)) ?? lesson;
    const text = first === lesson ? lessonText(lesson) : review.sameAs(review.turn(first.turn + 1));
    return html`<button type="button" class="entry" data-lesson=${reason} @click=${() => showTurn(turn)}>${title.filter(Boolean).join(dot)}<small>${text}</small></button>`;
  });
  return section(review.lessons, entries);
}
