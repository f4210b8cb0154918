// Who sits in each seat of a game, and how they feel.
import { animalAt, seatAnimals } from "../../household/seats.js";
import { animal } from "../../ui/portraits/animals.js";
import { robot } from "./robots.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Seat } from "../../household/seats.js" */
/** @import { Game } from "../../table/index.js" */
/** @import { Mood } from "../../ui/portraits/expressions.js" */

/** Nobody in particular has the one that was chosen for that place. @param {Seat} seat @param {number} place */
export const animalShownAt = (seat, place) =>
  animalAt(seat) ?? (seat.person || seat.guest ? null : (seatAnimals.get()[place] ?? null));

/** An `id` of null is a person with no animal. @param {Game} game */
export const castOf = ({ view, seats }) =>
  view.setup.players.map((player, place) => {
    const { isAway = false } = seats[place];
    if (player !== "human") {
      return { id: player, isAway, draw: (/** @type {Mood} */ mood) => robot(player, mood) };
    }
    const id = animalShownAt(seats[place], place);
    return { id, isAway, draw: (/** @type {Mood} */ mood) => id && animal(id, mood) };
  });

/**
 * Nobody is sad to have lost.
 * @param {View} view
 * @param {number} seat
 * @param {number | null} scorer The seat whose pair was the last thing to happen.
 * @returns {Mood}
 */
export function moodOf({ over, phase, winners, mover }, seat, scorer) {
  if (over) return phase === "finished" && winners.includes(seat) ? "glad" : "kind";
  if (phase === "miss" && seat === mover) return "oops";
  return seat === scorer ? "glad" : "calm";
}
