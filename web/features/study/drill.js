// Given words outside the schedule: the ones that were missed, by ear, or face down.

import { Engine } from "../../engine/index.js";
import { pairsThatFit, sidesOf } from "../../household/decks/index.js";
import { newId } from "../../platform/ids.js";
import { leadingOn } from "../../table/index.js";
import { words } from "../../words/language.js";
import { firstThatFit, UNPROVEN } from "./plan.js";
import { dealRound } from "./rounds.js";

/** @import { Host, Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */

/** `rounds` has the rows of every round, and `spoken` the column that is only heard. */
/** @typedef {import("./rounds.js").Round & { kind: "missed" | "listening" | "faceDown", rounds: number[][], done: number, spoken?: 0 | 1 }} Drill */

/** With fewer there is next to nothing to choose from. */
const FEWEST_PAIRS = 4;
const FACE_DOWN_PAIRS = 8;

/** How many pairs of these rows a face-up round has. @param {Deck["rows"]} rows */
export const roundSize = (rows) => Math.max(UNPROVEN + 1, pairsThatFit(rows));

/**
 * @param {Pick<Drill, "kind" | "rounds" | "spoken" | "isFaceDown">} drill
 * @returns {Drill}
 */
const atRound = (drill, done = 0) => ({
  ...drill,
  feature: "study",
  id: newId(),
  done,
  rows: drill.rounds[done],
});

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {string[]} names
 * @param {number[]} missed Rows.
 * @param {number[]} played Rows that may fill a round up.
 */
export function practiseMissed(table, deck, names, missed, played) {
  const asked = [...new Set([...missed, ...played])].slice(
    0,
    Math.max(missed.length, FEWEST_PAIRS),
  );
  const size = roundSize(asked.map((row) => deck.rows[row]));
  const numbers = Engine.rounds(
    sidesOf(deck),
    asked.map((row) => row + 1),
    size,
  );
  if ("error" in numbers) return;
  const rounds = numbers.map((round) => round.map((number) => number - 1));
  dealRound(table, atRound({ kind: "missed", rounds }), deck, names);
}

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {string[]} names
 * @param {number[]} rows The most wanted first.
 * @param {0 | 1} spoken
 */
export function listen(table, deck, names, rows, spoken) {
  const rounds = [firstThatFit(rows, sidesOf(deck), roundSize(deck.rows))];
  dealRound(table, atRound({ kind: "listening", rounds, spoken }), deck, names);
}

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {string[]} names
 * @param {number[]} rows The most wanted first.
 */
export function playFaceDown(table, deck, names, rows) {
  const rounds = [firstThatFit(rows, sidesOf(deck), FACE_DOWN_PAIRS)];
  dealRound(table, atRound({ kind: "faceDown", rounds, isFaceDown: true }), deck, names);
}

/**
 * @param {Table} table
 * @param {Drill} drill
 * @returns {Host}
 */
export function hostDrill(table, drill) {
  const { kind, rounds, done, isFaceDown } = drill;
  const dealAt = (/** @type {number} */ round) => () => dealRound(table, atRound(drill, round));
  const place = rounds.length > 1 ? ` ${done + 1}/${rounds.length}` : "";
  return {
    ...(done + 1 < rounds.length && leadingOn(table, dealAt(done + 1))),
    label: () => words.study.drills[kind] + place,
    reset: dealAt(done),
    again: dealAt(0),
    isUnrecorded: !isFaceDown,
  };
}
