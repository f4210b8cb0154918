// Simulated learners play face-up rounds on the real engine, scheduled as the page schedules them.

/** @import { Engine as EngineClass } from "../../../web/engine/engine.js" */
/** @import { Learning } from "../../../web/engine/study.js" */
/** @import { Kind } from "./learners.js" */

const DECK = { id: "d-simulated" };
const QUERY = `deck=${DECK.id}&faceup=yes`;
const SIZE = 8;
const FIRST_DAY = 20_454;
const MINUTE = 1 / (24 * 60);
const MISS_MS = 60_000;

/** @param {number} seed */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

/** Rows count from 1, as the engine's do, and time is in days. */
export class Learner {
  rounds = 0;
  /** @type {Set<number>} */
  met = new Set();
  #now = 0;
  #series = { kind: "words", seats: [{ person: "simulated" }], asked: {}, games: [] };

  /**
   * @param {typeof EngineClass} Engine
   * @param {Kind} kind
   * @param {{ words: number, seed: number, examIn?: number }} options
   */
  constructor(Engine, kind, { words, seed, examIn }) {
    this.Engine = Engine;
    this.engine = new Engine();
    this.random = randomFrom(seed);
    const eases = Array.from({ length: words }, () => 0.5 * 4 ** this.random());
    this.traces = eases.map((ease) => kind(ease, this.random));
    /** @type {Learning} */
    this.learning = {
      entries: eases.map((_, row) => ({ senses: [row], room: SIZE })),
      answers: eases.map(() => []),
      today: FIRST_DAY,
      exam: examIn && FIRST_DAY + examIn,
    };
  }

  get progress() {
    return this.Engine.wordProgress(this.learning);
  }

  /** How many words a test would now find recalled, on average. */
  get recalled() {
    return this.traces.reduce((sum, trace) => sum + trace.chance(this.#now), 0);
  }

  sleep() {
    this.#now = ++this.learning.today - FIRST_DAY;
  }

  /** Plays the next round of today's words, if there is one. */
  playToday() {
    const plan = this.Engine.next(this.#series, { ...this.learning, deck: DECK });
    if (plan.error) throw new Error(plan.error);
    if (plan.rows) this.#play(plan.rows);
    return !plan.isOver;
  }

  /** The same, asking for more when the day is done. */
  playScheduled() {
    if (this.playToday()) return;
    this.#series.asked = { more: this.progress.more };
    if (!this.playToday()) throw new Error("Every word has been asked today");
  }

  playAtRandom() {
    const rows = new Set();
    while (rows.size < SIZE) rows.add(1 + Math.floor(this.random() * this.traces.length));
    this.#play([...rows]);
  }

  /** New words are shown first, however they were chosen. @param {number[]} rows */
  #play(rows) {
    const traceOf = (/** @type {number} */ row) => this.traces[row - 1];
    for (const row of rows) {
      if (!this.met.has(row)) traceOf(row).practise(this.#now, false);
      this.met.add(row);
    }
    this.#now += MINUTE;
    const recalled = rows.filter((row) => this.random() < traceOf(row).chance(this.#now));
    this.#match(rows, recalled);
    for (const row of rows) traceOf(row).practise(this.#now, recalled.includes(row));
    this.rounds++;
  }

  /**
   * Pairs what is recalled, and then guesses, never the same twice.
   * @param {number[]} rows
   * @param {number[]} recalled
   */
  #match(rows, recalled) {
    const { engine, random } = this;
    const { entries, answers, today } = this.learning;
    const shuffled = (/** @type {number[]} */ list) =>
      list
        .map((row) => [random(), row])
        .sort(([a], [b]) => a - b)
        .map(([, row]) => row);
    engine.startRows(QUERY, Math.floor(random() * 2 ** 32), rows);
    const { cards } = engine.view();
    /** @param {number} row @param {string} side */
    const pick = (row, side) =>
      engine.flip(cards.findIndex(({ number, kind }) => number === row && kind === side));

    const left = [
      ...shuffled(recalled),
      ...shuffled(rows.filter((row) => !recalled.includes(row))),
    ];
    for (const [place, row] of left.entries()) {
      for (const guess of recalled.includes(row) ? [row] : shuffled(left.slice(place))) {
        pick(row, "front");
        pick(guess, "back");
        for (const noted of engine.latestAnswers(entries, today)) {
          answers[noted.row - 1].push(noted.answer);
        }
        if (guess === row) break;
        engine.advance(MISS_MS);
      }
    }
  }
}

/**
 * The words recalled a day after the last round.
 * @param {Learner} learner
 * @param {{ isScheduled: boolean, days: number, rounds: number }} course Rounds are a day's.
 */
export function recalledAfter(learner, { isScheduled, days, rounds }) {
  for (let day = 1; day <= days; day++, learner.sleep()) {
    for (let round = 0; round < rounds; round++) {
      if (isScheduled) learner.playScheduled();
      else learner.playAtRandom();
    }
  }
  return learner.recalled;
}

/**
 * Does each day's words until the exam, and no more.
 * @param {Learner} learner
 * @returns {{ foretold: number, taken: number, recalled: number }} In minutes a day: a round is one.
 */
export function sitExam(learner) {
  const { days = 0, minutes = 0 } = learner.progress.exam ?? {};
  for (let day = 0; day < days; day++, learner.sleep()) while (learner.playToday());
  return { foretold: minutes, taken: learner.rounds / days, recalled: learner.recalled };
}
