// Given words outside the schedule: the ones that were missed, by ear, or face down.

import { Engine } from "../../engine/index.js";
import { newId } from "../../platform/ids.js";
import { leadingOn } from "../../table/index.js";
import { words } from "../../words/language.js";
import { pairsThatFit, sidesOf } from "../decks/index.js";
import { firstThatFit, UNPROVEN } from "./plan.js";
import { dealRound, deckOn } from "./rounds.js";

/** @import { Host, Table } from "../../table/index.js" */
/** @import { Deck } from "../decks/index.js" */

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
 * @param {Table} table With a game that is over.
 * @param {{ number: number, misses: number }[]} evidence Most misses first.
 */
export function practiseMissed(table, evidence) {
  const deck = deckOn(table);
  const missed = evidence.filter(({ misses }) => misses > 0).length;
  const asked = evidence.slice(0, Math.max(missed, FEWEST_PAIRS)).map(({ number }) => number);
  const size = roundSize(asked.map((number) => deck.rows[number - 1]));
  const numbers = Engine.rounds(sidesOf(deck), asked, size);
  if ("error" in numbers) return;
  const rounds = numbers.map((round) => round.map((number) => number - 1));
  const { view, typedNames } = table.game;
  dealRound(
    table,
    atRound({ kind: "missed", rounds }),
    deck,
    view.scores.length === 1 ? typedNames : [],
  );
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
 * @param {number[]} rows The most wanted first.
 */
export function playFaceDown(table, rows) {
  const rounds = [firstThatFit(rows, sidesOf(deckOn(table)), FACE_DOWN_PAIRS)];
  dealRound(table, atRound({ kind: "faceDown", rounds, isFaceDown: true }));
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
