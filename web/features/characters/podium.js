// The end of a game: the winners jump for joy, and the others are glad for them.
import { html } from "lit-html";
import { loneSeatOf } from "../../household/seats.js";
import { faceOf } from "../../household/who/index.js";
import { isOwnersDuel } from "../../table/index.js";
import { words } from "../../words/language.js";
import { castOf, moodOf } from "./cast.js";
import { hasSpeaker, speechOf } from "./speech.js";

/** @import { EndingPart, Game } from "../../table/index.js" */

/** For a person with no animal. Those who are nobody in particular go by number. @type {(game: Game, place: number) => unknown} */
function initialAt({ view, seats, names }, place) {
  const { person, guest, name } = seats[place];
  const isSomeone = person || guest || name || loneSeatOf(view.setup) === place;
  return faceOf({ name: isSomeone ? names[place] : `${place + 1}`, animal: null });
}

/** @param {Game} game @returns {EndingPart | undefined} */
export function podium(game) {
  const { view } = game;
  const cast = castOf(game);
  // The duel stays plain for those who have chosen no animals.
  const isPlain = isOwnersDuel(view) && !cast.some(({ id }) => id);
  if (isPlain) return undefined;
  const portraits = cast.map(({ draw }, seat) => {
    const mood = moodOf(view, seat, null);
    return html`<div class="characters-ending" data-mood=${mood}>${draw(mood) ?? initialAt(game, seat)}</div>`;
  });
  if (hasSpeaker(view))
    return { portraits, remarks: [words.dojo.says(game.names[1], speechOf(view)[0])] };
  // A character of the dojo is a worthy opponent, and losing to one needs no comfort.
  const isRanked = view.setup.players.some((player) => player in words.cast);
  const word = !isRanked && words.characters.kindWords[view.outcome ?? ""];
  return { portraits, remarks: word ? [word] : [] };
}
