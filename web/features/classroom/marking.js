// An assignment's rounds, and what the engine makes of a pupil's moves in them.
import { queryOf, rowsOf } from "./terms.js";

/** @import { Attempt, Moves } from "./teacher/gradebook.js" */

/**
 * @param {typeof import("../../engine/engine.js").Engine} Engine
 * @param {import("./terms.js").Terms} terms
 * @param {number[]} sides
 * @returns {Paper | undefined} Undefined if the terms make no game of this deck.
 */
export function paperOf(Engine, terms, sides) {
  const query = queryOf(terms);
  const asked = rowsOf(terms);
  const rounds = Engine.rounds(sides, asked, terms.size);
  if (!Array.isArray(rounds) || rounds.length === 0) return undefined;

  /** @type {Paper["mark"]} */
  function mark([number, deal, ...moves]) {
    const paper = { query, first: terms.first, count: terms.count, editions: [rounds] };
    const marked = Engine.markAttempt(paper, { deal, rounds: moves });
    return "error" in marked ? undefined : { number, ...marked };
  }
  return { query, rounds, mark };
}

/**
 * @typedef {object} Paper
 * @property {string} query
 * @property {number[][]} rounds The rows of each. Its deal is the attempt's, plus its place.
 * @property {(moves: Moves) => Attempt | undefined} mark
 */

/** Better comes first. @param {Attempt} a @param {Attempt} b */
export const byMerit = (a, b) => b.right - a.right || a.misses - b.misses || a.ms - b.ms;

/** @param {Attempt[]} attempts At least one. */
export const bestOf = (attempts) => attempts.toSorted(byMerit)[0];
