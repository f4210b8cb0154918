// A sitting: who sat down, what they asked for, and how their games have gone.
import { Engine } from "../../engine/index.js";
import { newId } from "../../platform/ids.js";
import { nameOf, personsOf } from "../people/index.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Age, Score } from "../../engine/ranks.js" */

/**
 * @typedef {object} Seat
 * @property {string | null} person Null for a computer, and for someone unnamed among several.
 * @property {Age} [age] In place of the person's own.
 * @property {boolean} [justRight] A computer of the first person's rank, whatever the query seats.
 */

/** @typedef {{ query: string, seats: Seat[], evensUp: boolean }} Request */
/** @typedef {Request & { feature: "sitting", version: 1, id: string, score: Score | null }} Sitting */

export const JUST_RIGHT = "just-right";

/** For a query, in which any rank can sit in for ぴったり. @param {string[]} players */
export const playersValue = (players) => players.join().replaceAll(JUST_RIGHT, "3kyu");

/**
 * @param {Request} request
 * @returns {Sitting}
 */
export const newSitting = (request) => ({
  feature: "sitting",
  version: 1,
  id: newId(),
  ...request,
  score: null,
});

/**
 * For people who asked for nothing but a setup.
 * @param {Setup} setup
 * @param {string[]} typedNames
 */
export const plainSitting = ({ query, players }, typedNames) =>
  newSitting({
    query,
    seats: personsOf(players, typedNames).map((person) => ({ person })),
    evensUp: false,
  });

/** @param {any} value @returns {value is Sitting} */
export const isSitting = (value) =>
  value?.feature === "sitting" &&
  value.version === 1 &&
  typeof value.id === "string" &&
  Array.isArray(value.seats) &&
  value.seats.length === Engine.check(value.query).setup?.players.length &&
  value.seats.every(
    (/** @type {any} */ seat) => seat?.person === null || typeof seat?.person === "string",
  ) &&
  (value.score === null || Array.isArray(value.score?.all?.wins));

/** What was asked for, before any rank or handicap is worked out. @param {Request} sitting */
export const setupOf = ({ query }) => /** @type {Setup} */ (Engine.check(query).setup);

/** As they would be typed today. @param {Request} sitting */
export const namesOf = ({ seats }) =>
  seats.map(({ person }) => (person === null ? "" : nameOf(person)));

/** @param {Request} sitting */
export const hasJustRight = ({ seats }) => seats.some(({ justRight }) => justRight);

/** The seats that people have. @param {Request} sitting */
export const peopleOf = (sitting) =>
  setupOf(sitting).players.flatMap((player, seat) => (player === "human" ? seat : []));

/** Who is in each seat, as text to compare. @param {Request} sitting */
function occupantsOf(sitting) {
  const [{ players }, names] = [setupOf(sitting), namesOf(sitting)];
  return sitting.seats.map(({ justRight }, seat) =>
    justRight ? JUST_RIGHT : `${players[seat]} ${names[seat]}`,
  );
}

/** Whether the same people and computers play, in whichever seats. @param {Request[]} sittings */
export const haveSameCompany = (...sittings) =>
  new Set(sittings.map((sitting) => JSON.stringify(occupantsOf(sitting).sort()))).size === 1;

/**
 * Takes over the wins of the same company, each person's with them. Asked for just the same again, it
 * also keeps its handicap and its turn to move first.
 * @param {Sitting} sitting
 * @param {Sitting} earlier
 * @param {boolean} [hasNewAge] A corrected age has the handicap worked out afresh.
 * @returns {Sitting}
 */
export function goingOnFrom(sitting, earlier, hasNewAge) {
  const { id, score } = earlier;
  if (!score) return sitting;
  const before = occupantsOf(earlier);
  const from = occupantsOf(sitting).map((occupant) => {
    const seat = before.indexOf(occupant);
    before[seat] = "";
    return seat;
  });
  /** @param {Score["all"]} tally */
  const reseated = (tally) => ({ ...tally, wins: from.map((seat) => tally.wins[seat]) });
  /** @param {Request} request */
  const wishesOf = ({ query, evensUp, seats }) =>
    JSON.stringify([query, evensUp, seats.map(({ person, age }) => [person, age])]);
  const last = !hasNewAge && wishesOf(sitting) === wishesOf(earlier) ? score.last : null;
  return {
    ...sitting,
    id,
    score: { all: reseated(score.all), lately: reseated(score.lately), last },
  };
}
