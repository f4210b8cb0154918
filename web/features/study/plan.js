// Which words to ask, and for how long. Rows count from 0.
import { chanceOf, dayOf } from "./memory.js";

/** @import { Memory } from "./memory.js" */

/** By row. A word that has not been met has none. @typedef {(Memory | undefined)[]} Memories */

/**
 * A few minutes of rounds.
 * @typedef {object} Plan
 * @property {number} began
 * @property {number} rounds How many are planned.
 * @property {number} played
 * @property {number} fresh How many new words may still come.
 * @property {number[]} last The rows of the round before.
 */

/** Of a round, the most pairs that can be read at once. @typedef {(rows: number[]) => number} Room */

const HOUR = 3_600_000;
const MOST_PAIRS = 8;
const DAILY = { words: 30, fresh: 10 };
/** The last pairs of a round can be found without knowing them. */
export const UNPROVEN = 2;
/** A difficulty above that of a word never missed, and below that of any that was. */
const UNTRIED = 3;
const ROUNDS = { most: 6, more: 3, forMissed: 4 };

/**
 * @param {Memories} memories
 * @param {(memory: Memory) => unknown} test
 */
const rowsWhere = (memories, test) =>
  memories.flatMap((memory, row) => (memory && test(memory) ? row : []));

/** @param {Memories} memories */
const unmet = (memories) => memories.flatMap((memory, row) => (memory ? [] : row));

/**
 * What is left of a day's work. A backlog is spread over days, and holds new words back.
 * @param {Memories} memories
 * @param {number} today
 */
export function workOf(memories, today) {
  const tally = { asked: 0, met: 0, due: 0, unmet: 0 };
  for (const memory of memories) {
    if (!memory) tally.unmet++;
    else if (dayOf(memory.asked) === today) {
      tally.asked++;
      if (dayOf(memory.met) === today) tally.met++;
    } else if (memory.due <= today) tally.due++;
  }
  const room = Math.max(0, DAILY.words - tally.asked);
  const due = Math.min(tally.due, room);
  return { due, fresh: Math.max(0, Math.min(tally.unmet, DAILY.fresh - tally.met, room - due)) };
}

/**
 * The rows that have been met: those missed last time first, and then by FSRS's difficulty.
 * @param {Memories} memories
 */
export function byHardness(memories) {
  const hardness = (/** @type {number} */ row) => {
    const { verdict, difficulty } = /** @type {Memory} */ (memories[row]);
    return (verdict === "hard" ? 10 : 0) + (difficulty || UNTRIED);
  };
  return rowsWhere(memories, Boolean).sort((a, b) => hardness(b) - hardness(a));
}

/** The day on which today's words will ask it, which is never twice on one. @param {Memory} memory */
export const nextDayOf = ({ due, asked }) => Math.max(due, dayOf(asked) + 1);

/**
 * How many days from today there is next something to do.
 * @param {Memories} memories
 * @param {number} today
 */
export const daysUntilDue = (memories, today) =>
  Math.max(1, Math.min(...memories.map((memory) => (memory?.due ?? today) - today)));

/**
 * Today's work or, once that is done, a few rounds more.
 * @param {Memories} memories
 * @param {Room} room
 * @param {number} now
 * @returns {Plan}
 */
export function planOf(memories, room, now) {
  const { due, fresh } = workOf(memories, dayOf(now));
  const coming = [...rowsWhere(memories, (memory) => memory.due <= dayOf(now)), ...unmet(memories)];
  const size = room(coming.slice(0, MOST_PAIRS));
  const start = { began: now, played: 0, last: [] };
  if (due + fresh === 0)
    return {
      ...start,
      rounds: ROUNDS.more,
      fresh: Math.min(ROUNDS.more * size, unmet(memories).length),
    };
  const needed = due + fresh + UNPROVEN > memories.length ? 2 : 1;
  const rounds = Math.max(needed, Math.ceil((due + fresh) / (size - UNPROVEN)));
  return {
    ...start,
    rounds: Math.min(rounds, Math.ceil((ROUNDS.most * MOST_PAIRS) / size)),
    fresh,
  };
}

/**
 * Whether it was left on an earlier day. One that runs past midnight goes on.
 * @param {Plan} plan
 * @param {number} now
 */
export const hasLapsed = ({ began }, now) => dayOf(began) !== dayOf(now) && now - began > HOUR;

/**
 * Takes rows in order, but never two that share a side.
 * @param {number[]} rows
 * @param {number[]} sides As the engine takes them.
 * @param {number} size
 */
export function firstThatFit(rows, sides, size) {
  const taken = [];
  const used = new Set();
  for (const row of rows) {
    const both = sides.slice(2 * row, 2 * row + 2);
    if (both.some((side) => used.has(side))) continue;
    for (const side of both) used.add(side);
    if (taken.push(row) === size) break;
  }
  return taken;
}

/**
 * @param {Memories} memories
 * @param {{ sides: number[], room: Room }} deck
 * @param {Plan} plan
 * @param {number} now
 * @returns {{ rows: number[], fresh: number[], plan: Plan } | null} With the plan as it is once they
 *   are dealt. Null when it is over.
 */
export function nextRound(memories, { sides, room }, plan, now) {
  const today = dayOf(now);
  const of = (/** @type {number} */ row) => /** @type {Memory} */ (memories[row]);
  const isLast = (/** @type {number} */ row) => plan.last.includes(row);
  const missed = rowsWhere(memories, ({ verdict }) => verdict === "hard").sort(
    (a, b) => of(b).asked - of(a).asked,
  );
  const isOvertime = plan.played >= plan.rounds;
  const owesMissed = missed.some((row) => of(row).asked >= plan.began);
  if (isOvertime && (!owesMissed || plan.played >= plan.rounds + ROUNDS.forMissed)) return null;

  const chances = memories.map((memory) => (memory ? chanceOf(memory, today) : 0));
  const weakestFirst = rowsWhere(memories, Boolean).sort((a, b) => chances[a] - chances[b]);
  // In a backlog, the words that can still be saved come before those that are already lost.
  const due = weakestFirst
    .filter((row) => of(row).due <= today && dayOf(of(row).asked) !== today)
    .reverse();
  const fresh = unmet(memories);
  const wanted = [
    // A round in between makes it a test of memory.
    ...missed.filter((row) => !isLast(row)),
    ...(isOvertime ? missed : []),
    ...due.filter((row) => of(row).verdict !== "hard"),
    ...(isOvertime ? [] : fresh.slice(0, plan.fresh)),
    // The rest only fill the round.
    ...missed,
    ...weakestFirst.filter((row) => !isLast(row)),
    ...plan.last,
    ...fresh,
  ];
  const rows = firstThatFit(wanted, sides, MOST_PAIRS);
  while (rows.length > room(rows)) rows.pop();
  const met = rows.filter((row) => !memories[row]);
  const left = Math.max(0, plan.fresh - met.length);
  return { rows, fresh: met, plan: { ...plan, played: plan.played + 1, fresh: left, last: rows } };
}
