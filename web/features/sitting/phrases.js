// A sitting, put into the language in use.
import { words } from "../../words/language.js";
import { seatNames } from "../../words/phrases.js";
import { setupDetails } from "../../words/setup-phrases.js";
import { namesOf, setupOf } from "./sitting.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Game } from "../../table/index.js" */
/** @import { Sitting } from "./sitting.js" */

/** "2勝 − 1勝". Empty until a game between several has ended. @param {Sitting} sitting */
export const tallyOf = ({ score, seats }) =>
  score?.all.games && seats.length > 1 ? words.sitting.tally(score.all.wins) : "";

/** @param {Sitting} sitting */
export const companyOf = (sitting) =>
  seatNames(setupOf(sitting), namesOf(sitting))
    .map((name, seat) => (sitting.seats[seat].justRight ? words.sitting.justRight : name))
    .join(words.comma);

/** With what they play, and how they stand. @param {Sitting} sitting */
export async function detailsOf(sitting) {
  const setup = setupOf(sitting);
  const decks = setup.faces === "deck" && (await import("../../household/decks/index.js"));
  const deck = decks && (await decks.newestOf(setup.deck));
  return [
    deck && decks.titleOf(deck),
    setupDetails(setup),
    sitting.evensUp && words.sitting.evensUp,
    tallyOf(sitting),
  ]
    .filter(Boolean)
    .join(words.dot);
}

/**
 * How one seat's handicap has changed.
 * @param {Setup} before
 * @param {Game} game
 * @param {number} seat
 */
export function changeSentence(before, { view: { setup }, names }, seat) {
  const { change, tries, again } = words.sitting;
  const isInTries = before.tries[seat] !== setup.tries[seat];
  return change(
    names[seat],
    isInTries
      ? tries(Number(before.tries[seat]), Number(setup.tries[seat]))
      : again[setup.again[seat]],
  );
}
