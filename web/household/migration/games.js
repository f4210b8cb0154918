// Games in play, and the animals of the opening duel's seats.
import { Engine } from "../../engine/index.js";
import { isCount, isText, isTextList, shaped } from "../../platform/shapes.js";
import { isAnimal } from "../people.js";
import { savedGames, unreadableGame } from "../saved-games.js";
import { lifelongId } from "../series.js";
import { settings } from "../settings.js";
import { animalsIn, YOU } from "./cast.js";

/** @import { Player } from "../../engine/engine.js" */
/** @import { Labels, Saved } from "../games.js" */
/** @import { Cast } from "./cast.js" */

const MOST_SEATS = 4;

const isSlot = shaped({ id: isText, at: isCount, query: isText, save: isText, names: isTextList });

/**
 * @param {any} slot
 * @param {Player[]} players
 * @param {Cast} cast
 * @returns {Labels}
 */
function partOf({ activity, names }, players, cast) {
  if (isAnimal(activity?.child)) {
    const person = cast.child(activity.child);
    return { seats: [{ person }], series: lifelongId("path", person) };
  }
  const seats = cast.seats(players, names);
  if (activity?.feature !== "sitting") return { seats, isPractice: activity?.isPractice };
  // Its win has to go to someone whom the sitting knows.
  const sitters = players.map((player, place) => {
    const { person, justRight } = activity.seats?.[place] ?? {};
    if (player !== "human") return { computer: justRight ? "just-right" : player };
    return person === YOU ? { person: cast.person(YOU) } : seats[place];
  });
  return { seats: sitters, series: activity.id };
}

/**
 * One that cannot be read stays so, and says why when it is opened.
 * @param {string} slot
 * @param {any} stored
 * @param {import("./old-storage.js").Old} old
 * @param {Cast} cast
 * @returns {Saved}
 */
function convertedGame(slot, stored, old, cast) {
  const view = Engine.inspect(isSlot(stored) && stored.save);
  if (view.error) return unreadableGame(slot, isText(stored?.save) ? stored.save : "");
  const { id, at, query, save, deckTitle, race, deal, unrecorded, late, seenBefore } = stored;
  const { over, turns, daily, setup } = view;
  return {
    ...{ slot, id, at, over, turns, query, daily, save, deal, unrecorded, late, seenBefore },
    ...{ deckTitle, lineage: old.lineageOf(setup, stored.lineage), race },
    ...partOf(stored, setup.players, cast),
  };
}

/** @type {import("./conversion.js").Converter} */
export function convertGames(old, keep, cast) {
  for (const [slot, stored] of old.under("game:")) {
    const saved = convertedGame(slot, stored, old, cast);
    // A game that ended in the same instant as another was played is the earlier one.
    keep(savedGames, saved, saved.at - Number(saved.over));
  }
  const animals = Array.from(
    { length: MOST_SEATS },
    (_, seat) =>
      animalsIn(old).findLast(({ person }) => person === `seat:${seat + 1}`)?.animal ?? null,
  );
  if (animals.some(Boolean)) keep(settings, { key: "seat-animals", value: animals });
}
