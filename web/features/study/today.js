// Today's words: one round after another, until the plan is done.

import { sidesOf } from "../../household/decks/index.js";
import { newId, timeOfId } from "../../platform/ids.js";
import { leadingOn } from "../../table/index.js";
import { words } from "../../words/language.js";
import { roundSize } from "./drill.js";
import { lastStudied, namesFor } from "./learner.js";
import { hasLapsed, nextRound, planOf } from "./plan.js";
import { hasWork, progressOf } from "./progress.js";
import { dealRound, deckOn, reopenRound } from "./rounds.js";
import { showNewWords } from "./screens/new-words.js";
import { showSummary } from "./screens/summary.js";

/** @import { Host, Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {import("./rounds.js").Round & { kind: "today", person: string, plan: Plan, fresh: number[] }} Today */

/**
 * Deals a plan's next round, or says how it went. With no plan it makes one, but goes beyond the day's
 * work only when asked for more.
 * @param {Table} table
 * @param {Deck} deck
 * @param {string} person
 * @param {{ plan?: Plan, progress?: import("./progress.js").Progress, isMore?: boolean }} known
 */
export async function study(table, deck, person, { plan, progress, isMore } = {}) {
  const before = table.game.activity;
  progress ??= await progressOf(person, deck);
  if (table.game.activity !== before) return;
  lastStudied.set(deck.lineage);
  const now = Date.now();
  const names = namesFor(person);
  const room = (/** @type {number[]} */ rows) => roundSize(rows.map((row) => deck.rows[row]));
  if (plan && hasLapsed(plan, now)) plan = undefined;
  if (isMore || hasWork(progress)) plan ??= planOf(progress.memories, room, now);
  const round = plan && nextRound(progress.memories, { sides: sidesOf(deck), room }, plan, now);
  if (!round) {
    const more = () => study(table, deck, person, { isMore: true });
    const since = plan?.began ?? new Date().setHours(0, 0, 0, 0);
    return showSummary(table, { deck, names, progress, since, more });
  }
  /** @type {Today} */
  const today = { feature: "study", kind: "today", id: newId(), person, ...round };
  if (await dealRound(table, today, deck, names)) introduce(table, today);
}

/** @param {Table} table @param {Today} today */
function introduce(table, { fresh, plan }) {
  if (fresh.length > 0 && !table.kept.hasBegun) showNewWords(deckOn(table), fresh, plan.fresh);
}

/**
 * @param {Table} table
 * @param {Today} today
 */
export async function reopenToday(table, today) {
  const { memories } = await progressOf(today.person, deckOn(table));
  const wasPlayed = today.rows.every((row) => (memories[row]?.asked ?? 0) > timeOfId(today.id));
  await reopenRound(table, today);
  if (wasPlayed && !table.kept.hasBegun)
    await study(table, deckOn(table), today.person, { plan: today.plan });
  else introduce(table, today);
}

/**
 * @param {Table} table
 * @param {Today} today
 * @returns {Host}
 */
export function hostToday(table, today) {
  const { person, plan } = today;
  const goOn = () => study(table, deckOn(table), person, { plan });
  return {
    ...leadingOn(table, goOn),
    label: () =>
      plan.played > plan.rounds
        ? words.study.drills.missed
        : words.study.round(plan.played, plan.rounds),
    reset: () => dealRound(table, { ...today, id: newId() }),
    again: goOn,
    isUnrecorded: true,
  };
}
