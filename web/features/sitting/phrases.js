// A sitting, put into the language in use.
import { Engine } from "../../engine/index.js";
import { namesAt } from "../../household/seats.js";
import { words } from "../../words/language.js";
import { setupDetails } from "../../words/setup-phrases.js";
import { JUST_RIGHT, setupOf } from "./sitting.js";

/** @import { SittingPlan } from "../../engine/series.js" */
/** @import { Series, Sitting } from "../../household/series.js" */
/** @import { Game } from "../../table/index.js" */

/** "2勝 − 1勝". Empty until a game between several has ended. @param {Series} sitting */
export function tallyOf(sitting) {
  const { games, bySeat } = Engine.wins(sitting);
  return games > 0 && bySeat.length > 1 ? words.sitting.tally(bySeat) : "";
}

/**
 * ぴったり is another character from game to game, so its wins are under its own name.
 * @param {string[]} names
 * @param {Series["seats"]} seats
 */
export const lastingNames = (names, seats) =>
  names.map((name, seat) =>
    seats[seat]?.computer === JUST_RIGHT ? words.sitting.justRight : name,
  );

/** @param {Sitting} sitting */
export const companyOf = (sitting) =>
  lastingNames(namesAt(setupOf(sitting), sitting.seats), sitting.seats).join(words.comma);

/** With what they play, and how they stand. @param {Sitting} sitting */
export async function detailsOf(sitting) {
  const setup = setupOf(sitting);
  const decks = setup.faces === "deck" && (await import("../../household/decks/index.js"));
  const deck = decks && (await decks.newestOf(setup.deck));
  return [
    deck && decks.titleOf(deck),
    setupDetails(setup),
    sitting.asked.evensUp && words.sitting.evensUp,
    tallyOf(sitting),
  ]
    .filter(Boolean)
    .join(words.dot);
}

/**
 * How one seat's handicap has changed.
 * @param {NonNullable<SittingPlan["changed"]>} changed
 * @param {Game} game
 */
export function changeSentence({ seat, tries: before }, { view: { setup }, names }) {
  const { change, tries, again } = words.sitting;
  const now = Number(setup.tries[seat]);
  return change(names[seat], before === now ? again[setup.again[seat]] : tries(before, now));
}
