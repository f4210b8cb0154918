// The end of a game: the winners jump for joy, and the others are glad for them.
import { html } from "lit-html";
import { isOwnersDuel } from "../../table/index.js";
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
  // The duel stays plain for those who have chosen no animals.
  const isPlain = isOwnersDuel(view) && !cast.some(({ id }) => id);
  if (isPlain) return undefined;
  const portraits = cast.map(({ draw }, seat) => {
    const mood = moodOf(view, seat, null);
    return html`<div class="characters-ending" data-mood=${mood}>${draw(mood) ?? star(mood)}</div>`;
  });
  // A character of the dojo is a worthy opponent, and losing to one needs no comfort.
  const isRanked = view.setup.players.some((player) => player in words.cast);
  const word = !isRanked && words.characters.kindWords[view.outcome ?? ""];
  return { portraits, remarks: word ? [word] : [] };
}
