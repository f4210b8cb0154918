// Simulated learners play face-up rounds on the real engine, scheduled as the page schedules them.
import { align, withRound } from "../../../web/features/study/history.js";
import { nextRound, planOf } from "../../../web/features/study/plan.js";

/** @import { Engine as EngineClass } from "../../../web/engine/engine.js" */
/** @import { Sides, Word } from "../../../web/features/study/history.js" */
/** @import { Kind } from "./learners.js" */

const QUERY = "deck=d-simulated&faceup=yes";
const SIZE = 8;
const room = () => SIZE;
const [MINUTE, DAY] = [60_000, 24 * 60 * 60_000];
const START = new Date(2026, 0, 1, 18).getTime();

/** @param {number} seed */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

export class Learner {
  /** @type {Word[]} */
  words = [];
  /** The rows of every round so far, from 0. @type {number[][]} */
  rounds = [];
  /** @type {Set<number>} */
  met = new Set();
  now = START;

  /**
   * @param {EngineClass} engine
   * @param {Kind} kind
   * @param {{ words: number, seed: number }} options
   */
  constructor(engine, kind, { words, seed }) {
    this.engine = engine;
    this.random = randomFrom(seed);
    /** @type {Sides[]} */
    this.rows = Array.from({ length: words }, (_, row) => [`front ${row}`, `back ${row}`]);
    this.sides = this.rows.flat().map((_, side) => side);
    const eases = this.rows.map(() => 0.5 * 4 ** this.random());
    this.traces = eases.map((ease) => kind(ease, this.random));
  }

  get memories() {
    return align(this.words, this.rows).byRow.map((word) => word?.memory);
  }

  get #days() {
    return (this.now - START) / DAY;
  }

  /** How many words a test would now find recalled, on average. */
  get recalled() {
    return this.traces.reduce((sum, trace) => sum + trace.chance(this.#days), 0);
  }

  sleep(nights = 1) {
    this.now = START + (Math.floor(this.#days) + nights) * DAY;
  }

  /** One tap on today's words, or on "more". */
  study(mostRounds = Number.POSITIVE_INFINITY) {
    let plan = planOf(this.memories, room, this.now);
    while (plan.played < mostRounds) {
      const round = nextRound(this.memories, { sides: this.sides, room }, plan, this.now);
      if (!round) break;
      plan = round.plan;
      this.#play(round.rows);
    }
    return plan.played;
  }

  playAtRandom() {
    const rows = new Set();
    while (rows.size < SIZE) rows.add(Math.floor(this.random() * this.rows.length));
    this.#play([...rows]);
  }

  /** New words are shown first, however they were chosen. @param {number[]} rows */
  #play(rows) {
    for (const row of rows) {
      if (!this.met.has(row)) this.traces[row].practise(this.#days, false);
      this.met.add(row);
    }
    this.now += MINUTE;
    const recalled = rows.filter((row) => this.random() < this.traces[row].chance(this.#days));
    const verdicts = this.#match(rows, recalled);
    for (const row of rows) this.traces[row].practise(this.#days, recalled.includes(row));
    this.words = withRound(this.words, this.rows, verdicts, this.now);
    this.rounds.push(rows);
  }

  /**
   * Pairs what is recalled, and then guesses, never the same twice.
   * @param {number[]} rows
   * @param {number[]} recalled
   */
  #match(rows, recalled) {
    const { engine, random } = this;
    const shuffled = (/** @type {number[]} */ list) =>
      list
        .map((row) => [random(), row])
        .sort(([a], [b]) => a - b)
        .map(([, row]) => row);
    const numbers = rows.map((row) => row + 1);
    engine.startRows(QUERY, Math.floor(random() * 2 ** 32), numbers);
    const { cards } = engine.view();
    /** @param {number} row @param {string} side */
    const pick = (row, side) =>
      engine.flip(cards.findIndex(({ number, kind }) => number === row + 1 && kind === side));

    const left = [
      ...shuffled(recalled),
      ...shuffled(rows.filter((row) => !recalled.includes(row))),
    ];
    for (const [place, row] of left.entries()) {
      for (const guess of recalled.includes(row) ? [row] : shuffled(left.slice(place))) {
        pick(row, "front");
        pick(guess, "back");
        if (guess === row) break;
        engine.advance(MINUTE);
      }
    }
    const evidence = engine.evidence();
    if ("error" in evidence) throw new Error(evidence.error);
    return evidence.map(({ number, verdict }) => ({ row: number - 1, verdict }));
  }
}

/** The rounds that it takes to meet every word, asking for more all the while. @param {Learner} learner */
export function roundsToMeetAll(learner) {
  while (learner.met.size < learner.rows.length) learner.study();
  const met = new Set();
  const isAllMet = (/** @type {number[]} */ rows) => {
    for (const row of rows) met.add(row);
    return met.size === learner.rows.length;
  };
  return learner.rounds.findIndex(isAllMet) + 1;
}

/**
 * The words recalled a day after the last round.
 * @param {Learner} learner
 * @param {{ isScheduled: boolean, days: number, rounds: number }} course Rounds are a day's.
 */
export function recalledAfter(learner, { isScheduled, days, rounds }) {
  for (let day = 1; day <= days; day++) {
    while (learner.rounds.length < day * rounds) {
      if (isScheduled) learner.study(day * rounds - learner.rounds.length);
      else learner.playAtRandom();
    }
    learner.sleep();
  }
  return learner.recalled;
}
