// From a sitting to its next game. The engine works it out; this fetches what it has to know.
import { Engine } from "../../engine/index.js";
import { showNotice } from "../../ui/notice.js";
import { problemText } from "../../words/phrases.js";
import { ageOf } from "../people/index.js";
import { changeSentence } from "./phrases.js";
import { hasJustRight, namesOf } from "./sitting.js";
import { keepSitting, latestOf } from "./storage.js";

/** @import { Progress, Score } from "../../engine/ranks.js" */
/** @import { Choice, Table } from "../../table/index.js" */
/** @import { Request, Sitting } from "./sitting.js" */

/** @param {string} person */
const recallsOf = async (person) => (await import("../records/index.js")).records.recallsOf(person);

/** @param {string} person */
export const progressOf = async (person) =>
  /** @type {Progress} */ (Engine.rankOf(await recallsOf(person), ageOf(person)));

/**
 * Evening up plays games out, which is too slow for every letter of a name.
 * @type {{ question: string, answer: ReturnType<typeof Engine.nextGame> } | undefined}
 */
let last;

/** @param {Request & { score?: Score | null }} sitting */
export async function planOf(sitting) {
  const { query, evensUp, score = null } = sitting;
  const needsRanks = evensUp || hasJustRight(sitting);
  const seats = sitting.seats.map(async ({ person, age, justRight }) => ({
    justRight,
    age: age ?? (person === null ? null : ageOf(person)),
    recalls: needsRanks && person !== null ? await recallsOf(person) : [],
  }));
  const asked = { query, evensUp, score, seats: await Promise.all(seats) };
  const question = JSON.stringify(asked);
  if (last?.question !== question) last = { question, answer: Engine.nextGame(asked) };
  return last.answer;
}

/**
 * A deck may have been edited since it was last played.
 * @param {Table} table
 * @param {Choice} choice
 */
export async function dealNewest(table, choice) {
  if (Engine.check(choice.query).setup?.faces !== "deck") return table.deal(choice);
  const { kept } = table;
  const newest = await (await import("../../household/decks/index.js")).withNewestDeck(choice);
  return table.kept === kept && table.deal(newest);
}

/**
 * @param {Table} table
 * @param {Sitting} given
 * @param {Choice["deck"]} [deck] One that may not have been kept yet.
 */
export async function playNext(table, given, deck) {
  const { kept } = table;
  // A rank follows from the records, so the last game has to be there first.
  if (given.evensUp || hasJustRight(given)) await kept.receipt;
  const sitting = latestOf(given);
  const plan = await planOf(sitting);
  if ("error" in plan) return showNotice(() => problemText(plan));

  const { setup, changed } = plan;
  const choice = { query: setup.query, names: namesOf(sitting), deck, activity: sitting };
  const wasOvertaken = table.kept !== kept;
  if (wasOvertaken || !(await dealNewest(table, choice))) return;
  // The game before may have ended meanwhile, and added to the score.
  keepSitting(latestOf(sitting));
  const before = Engine.check(sitting.score?.last ?? "").setup;
  if (changed !== null && before) showNotice(() => changeSentence(before, table.game, changed));
}

/**
 * Sits people down, in place of what their sitting was if it had this id.
 * @type {typeof playNext}
 */
export function begin(table, sitting, deck) {
  keepSitting(sitting);
  return playNext(table, sitting, deck);
}
