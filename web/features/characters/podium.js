// The end of a game: the winners jump for joy, and the others are glad for them.
import { html, nothing } from "lit-html";
import { isOwnersGame } from "../../table/index.js";
import { eyes, mouth, ovals, patch, portrait, shape } from "../../ui/portraits/expressions.js";
import { words } from "../../words/language.js";
import { castOf, moodOf } from "./cast.js";

/** @import { EndingPart, Game } from "../../table/index.js" */
/** @import { Mood } from "../../ui/portraits/expressions.js" */

/** For a person with no animal. @param {Mood} mood */
const star = (mood) =>
  portrait(
    shape(
      "#ffd04a",
      "M21 5q3-4 6 0l5 9 11 2q4 2 2 6l-7 8 1 11q-1 4-5 3l-10-4-10 4q-4 1-5-3l1-11-7-8q-2-4 2-6l11-2z",
    ),
    patch("#ff7d8a80", ovals(10, 29, 2.5, 1.8)),
    eyes(mood, 24),
    mouth(mood, 29),
  );

/** @param {Game} game @returns {EndingPart | undefined} */
export function podium(game) {
  const { view } = game;
  const cast = castOf(game);
  // A race's result needs the room for its comparison.
  if (view.rival || (isOwnersGame(view) && !cast.some(({ id }) => id))) return undefined;
  const figures = cast.map(({ draw }, seat) => {
    const mood = moodOf(view, seat, null);
    return html`<span data-seat=${seat + 1} data-mood=${mood}>${draw(mood) ?? star(mood)}</span>`;
  });
  const word = words.characters.kindWords[view.outcome ?? ""];
  return {
    section: html`<div class="podium"><div>${figures}</div>${word ? html`<p>${word}</p>` : nothing}</div>`,
  };
}
