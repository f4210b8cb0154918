// A sitting: people who have sat down to a run of games.
import { Engine } from "../../engine/index.js";
import { people } from "../../household/people.js";
import { recallsOf } from "../../household/results/index.js";
import { allSeries, seriesOfKind } from "../../household/series.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { SittingPlan } from "../../engine/series.js" */
/** @import { Sitting } from "../../household/series.js" */
/** @import { Choice, Table } from "../../table/index.js" */

export const JUST_RIGHT = "just-right";

/** For a query, in which any rank can sit in for ぴったり. @param {Sitting["seats"]} seats */
export const playersValue = (seats) =>
  seats.map(({ computer = "human" }) => (computer === JUST_RIGHT ? "3kyu" : computer)).join();

/** What was asked for, before any rank or handicap is worked out. @param {Pick<Sitting, "asked">} sitting */
export const setupOf = ({ asked }) => /** @type {Setup} */ (Engine.check(asked.query).setup);

/** The latest first. @returns {Sitting[]} */
export const listSittings = () => seriesOfKind("sitting").filter(setupOf);

/** @param {Pick<Sitting, "seats">} sitting */
export const countPeople = ({ seats }) => seats.filter(({ computer }) => !computer).length;

/** What the engine has to be told of its people. A seat's `strength` stands in for their own age. @param {Sitting} sitting */
export async function knownOf({ seats, asked }) {
  const needsRanks = asked.evensUp || seats.some(({ computer }) => computer === JUST_RIGHT);
  const known = seats.map(async ({ person, strength }) => {
    if (!person || !needsRanks) return null;
    return { recalls: await recallsOf(person), age: strength ?? people.get(person)?.age };
  });
  return { people: await Promise.all(known) };
}

/** Its next game, without dealing it. @param {Sitting} sitting */
export async function planOf(sitting) {
  const plan = Engine.next(sitting, await knownOf(sitting));
  return plan.error ? undefined : /** @type {SittingPlan} */ (plan);
}

/** Whether the same people and computers play, in whichever seats. @param {Pick<Sitting, "seats">[]} sittings */
export const haveSameCompany = (...sittings) =>
  new Set(sittings.map(({ seats }) => `${Engine.seatIds(seats).sort()}`)).size === 1;

/**
 * Takes over the games of the same company. Asked for anything else, it keeps only their wins.
 * @param {Sitting} sitting
 * @param {Sitting} earlier
 * @param {boolean} [hasNewAge] A corrected age has the handicap worked out afresh.
 * @returns {Sitting}
 */
export function goingOnFrom(sitting, earlier, hasNewAge) {
  /** @param {Sitting} one */
  const wishesOf = ({ asked, seats }) =>
    JSON.stringify([
      asked.query,
      asked.evensUp,
      seats.map(({ person, strength }) => person ?? strength),
    ]);
  const isSame = !hasNewAge && wishesOf(sitting) === wishesOf(earlier);
  const since = isSame ? earlier.asked.since : earlier.games.length;
  return { ...sitting, id: earlier.id, games: earlier.games, asked: { ...sitting.asked, since } };
}

/**
 * Starting afresh takes the place of the same game, unless people kept a score against each other.
 * @param {Table} table
 * @param {Sitting} sitting
 * @param {Choice["deck"]} [deck] One that may not have been kept yet.
 */
export async function begin(table, sitting, deck) {
  if (!(await table.play(sitting, { deck }))) return;
  for (const older of listSittings()) {
    const isAlike = older.asked.query === sitting.asked.query && haveSameCompany(older, sitting);
    const hasScore = older.games.length > 0 && countPeople(older) > 1;
    if (older.id !== sitting.id && isAlike && !hasScore) allSeries.remove(older.id);
  }
}
