// Who sits in each seat of a game, and how they feel.
import { personsOf } from "../people/index.js";
import { animal, isAnimal } from "./animals.js";
import { animalOf, seatKey } from "./choices.js";
import { robot } from "./robots.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Game } from "../../table/index.js" */
/** @import { Mood } from "./expressions.js" */
/** @typedef {{ animal?: string | null, isAway?: boolean }} Dress */

/** By feature. @type {Map<string, (activity: any) => (Dress | undefined)[]>} */
const dressers = new Map();

/**
 * Lets a host say who sits where, in place of what this device knows.
 * @param {string} feature
 * @param {(activity: any) => (Dress | undefined)[]} dress By seat. Asked at each draw of its games.
 */
export const dressSeats = (feature, dress) => void dressers.set(feature, dress);

/** Under what id each seat's animal is kept. @param {Game} game */
export const ownersOf = ({ view, typedNames }) =>
  personsOf(view.setup.players, typedNames).map((person, seat) => person ?? seatKey(seat));

/** @param {Game} game */
export const isDressedByHost = ({ activity }) => dressers.has(activity?.feature ?? "");

/** An `id` of null is a person with no animal. @param {Game} game */
export function castOf(game) {
  const { activity, view } = game;
  const dresses = (activity && dressers.get(activity.feature)?.(activity)) ?? [];
  const owners = ownersOf(game);
  return view.setup.players.map((player, seat) => {
    const { animal: given, isAway = false } = dresses[seat] ?? {};
    if (player !== "human") {
      return { id: player, isAway, draw: (/** @type {Mood} */ mood) => robot(player, mood) };
    }
    const chosen = given === undefined ? animalOf(owners[seat]) : given;
    const id = isAnimal(chosen) ? chosen : null;
    return { id, isAway, draw: (/** @type {Mood} */ mood) => id && animal(id, mood) };
  });
}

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
