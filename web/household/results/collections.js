// Finished games: every result, and the moves of the latest.
import { Engine } from "../../engine/index.js";
import { timeOfId } from "../../platform/ids.js";
import { isCount, isFlag, isText, listOf, oneOf, optional, shaped } from "../../platform/shapes.js";
import { inheritedGame } from "../saved-games.js";
import { isSeats, withHeirs } from "../seats.js";
import { Collection } from "../store/index.js";
import { groupOf, soloistOf } from "./groups.js";

/** @import { Replay, Result } from "../games.js" */

export const REPLAYS_KEPT = 200;

const OUTCOMES = ["cleared", "time-up", "won", "drawn", "lost", "played", "begun"];
const LARGEST_COUNT = 1e15 - 1;

/** @param {unknown} value */
const isShortText = (value) => isText(value) && value.length <= 1000;

/** @type {(value: any) => value is Result} */
export const isResult = /** @type {any} */ (
  shaped({
    id: (value) => isText(value) && /^[\w-]{1,40}$/.test(value),
    at: isCount,
    setup: isShortText,
    daily: (value) => value === null || (isText(value) && /^\d{4}-\d\d-\d\d$/.test(value)),
    outcome: oneOf(OUTCOMES),
    setsBest: isFlag,
    ms: isCount,
    turns: isCount,
    pairs: isCount,
    relaxed: optional(isFlag),
    late: optional(isFlag),
    deckTitle: optional(isShortText),
    lineage: optional(isShortText),
    seats: optional(
      listOf(
        shaped({ person: optional(isShortText), pairs: isCount, recall: optional(isShortText) }),
      ),
    ),
  })
);

/** As text that sorts as the number does. @param {number} count */
const sortable = (count) => `${count}`.padStart(15, "0");

/** How each text in the index starts. With them, no finished game has to read all the others. */
export const INDEX = {
  /** The best first, and last the clears that set none. @type {(person: string | null, group: string) => string} */
  bests: (person, group) => `best ${person} ${group} `,
  /** The latest first. @type {(person: string) => string} */
  recalls: (person) => `recall ${person} `,
  /** By date, and then the one begun first. @type {(person: string | null, dateOrMonth: string) => string} */
  attempts: (person, dateOrMonth) => `day ${person} ${dateOrMonth}`,
};

/** @param {Result} result */
function indexOf(result) {
  const { id, at, daily, seats = [] } = result;
  const [soloist, mark] = [soloistOf(result), Engine.bestMark(result)];
  const isClear = mark !== null || result.outcome === "cleared";
  return [
    isClear &&
      INDEX.bests(soloist, groupOf(result)) + sortable(mark ?? LARGEST_COUNT) + sortable(at),
    daily && INDEX.attempts(soloist, daily) + sortable(timeOfId(id)),
    ...seats.map(
      ({ person, recall }) =>
        person && recall && INDEX.recalls(person) + sortable(LARGEST_COUNT - at),
    ),
  ].filter(isText);
}

/** @type {Collection<Result>} */
export const results = new Collection({
  name: "results",
  keyOf: ({ id }) => id,
  isValid: isResult,
  // A game that two tabs have finished counts as it ended first.
  merge: (older, newer) =>
    older.outcome === "begun" || (newer.outcome !== "begun" && newer.at < older.at) ? newer : older,
  withPeople(result, heirOf) {
    if (!result.seats) return result;
    const seats = withHeirs(result.seats, heirOf, (seat) => ({
      ...seat,
      person: null,
      recall: null,
    }));
    return seats && { ...result, seats };
  },
  deckOf: ({ lineage }) => lineage,
  indexOf,
  worth: 1,
});

/** @type {Collection<Replay>} */
export const replays = new Collection({
  name: "replays",
  keyOf: ({ id }) => id,
  isValid: shaped({ id: isText, at: isCount, save: isText, seats: isSeats }),
  merge: (older, newer) => (newer.at < older.at ? newer : older),
  withPeople: inheritedGame,
  deckOf: ({ lineage }) => lineage,
  surplus: (all) => all.slice(REPLAYS_KEPT),
});

/** The results that an earlier release had lost to damage. A backup may have them whole. @type {Collection<{ key: string }>} */
export const damagedResults = new Collection({
  name: "damaged-results",
  keyOf: ({ key }) => key,
  isValid: shaped({ key: isText }),
  isBackedUp: () => false,
  keptForDays: 365,
});
