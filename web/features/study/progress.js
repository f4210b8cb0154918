// A person's progress with a deck: read by row, and added to by every face-up game played alone.

import { fingerprint, isText } from "../../household/decks/index.js";
import { timeOfId } from "../../platform/ids.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { idsOf, personsOf } from "../people/index.js";
import { align, merge, withRound } from "./history.js";
import { dayOf } from "./memory.js";
import { workOf } from "./plan.js";
import { changeWords, readWords } from "./storage.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Sides } from "./history.js" */

/** @param {Deck} deck */
const textsOf = ({ rows }) =>
  /** @type {Sides[]} */ (
    rows.map((row) => row.map((side) => (isText(side) ? side : fingerprint(side.photo))))
  );

/** Reading waits for this, so that it never misses the round just played. @type {Promise<unknown>} */
let noting = Promise.resolve();

/**
 * @param {string} person
 * @param {Deck} deck
 */
export async function progressOf(person, deck) {
  await noting;
  const histories = await Promise.all(idsOf(person).map((id) => readWords(id, deck.lineage)));
  const { byRow } = align(histories.length > 1 ? merge(...histories) : histories[0], textsOf(deck));
  const memories = byRow.map((word) => word?.memory);
  return {
    byRow,
    memories,
    known: memories.filter((memory) => memory?.verdict === "known").length,
    met: memories.filter(Boolean).length,
    work: workOf(memories, dayOf(Date.now())),
  };
}

/** @typedef {Awaited<ReturnType<typeof progressOf>>} Progress */

/** @param {Progress} progress */
export const hasWork = ({ work }) => work.due + work.fresh > 0;

/** The time of the first wrong try since a game last ended. It outlives Reset. @type {number | undefined} */
let firstMiss;

/**
 * Notes a wrong try at once, so that leaving the game cannot undo it, and the rest at the end.
 * @param {Table} table
 * @param {import("../../engine/engine.js").GameEvent[]} events
 */
export function noteGame({ game, engine, kept }, events) {
  if (!events.some(({ type }) => type === "miss" || type === "end")) return;
  const { view, activity, typedNames } = game;
  const deck = /** @type {Deck | undefined} */ (game.deck);
  const isOwn = view.scores.length === 1 && view.origin !== "retry" && !activity?.isGuest;
  if (!deck || deck.isPart || !isOwn || view.setup.faceup !== "yes") return;
  const [person] = personsOf(view.setup.players, typedNames);
  const evidence = view.over
    ? engine.evidence()
    : view.cards.flatMap(({ state, number = 0 }) =>
        state === "up" ? { number, verdict: /** @type {const} */ ("hard") } : [],
      );
  if (person === null || "error" in evidence) return;
  // Today's words count as met even so, or they would be shown as new again.
  const verdicts = evidence
    .filter(({ verdict }) => verdict !== "unproven" || activity?.kind === "today")
    .map(({ number, verdict }) => ({ row: number - 1, verdict }));
  const now = Date.now();
  const since = Math.min(firstMiss ?? now, timeOfId(kept.slot));
  firstMiss = view.over ? undefined : (firstMiss ?? now);
  noting = changeWords(person, deck.lineage, (stored) =>
    withRound(stored, textsOf(deck), verdicts, now, since),
  ).then((isStored) => isStored || !view.over || showNotice(() => words.study.notSaved));
}
