// The daily deals as the records know them, and the ways to play and share one.
import { readSave } from "../../engine/index.js";
import { runOf } from "../../household/days.js";
import {
  attemptOf,
  attemptText,
  dayTitle,
  replayById,
  soloistOf,
} from "../../household/results/index.js";
import { savedGames } from "../../household/saved-games.js";
import { whoPlays } from "../../household/who/index.js";
import { linkTo } from "../../platform/address.js";
import { today } from "../../platform/dates.js";
import { loadDressing } from "../../table/index.js";
import { language, words } from "../../words/language.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result } from "../../household/games.js" */
/** @import { Table } from "../../table/index.js" */

/** Nothing in them tells where a card lies. */
const MARKS = { pair: "🟩", lucky: "🟨", miss: "⬜", slip: "🟧" };
const MARKS_IN_A_LINE = 10;
const MOST_MARKS = 60;

/**
 * @param {string} date
 * @param {boolean} [relaxed]
 */
const queryOf = (date, relaxed) => `${relaxed ? "relaxed" : "daily"}=${date}`;

/** @param {Result} [attempt] */
export const unfinishedSlotOf = (attempt) =>
  savedGames.all().find((saved) => saved.id === attempt?.id && !saved.over)?.slot;

/**
 * Goes back to the day's first attempt while that is unfinished, since no other will count.
 * @param {Table} table
 * @param {{ person?: string | null, relaxed?: boolean, date?: string }} deal With no person, it asks.
 */
export async function playDaily(table, { person, relaxed = false, date = today() }) {
  const player = person ?? (await whoPlays());
  if (!player) return;
  await loadDressing();
  const slot = unfinishedSlotOf(await attemptOf(player, date, relaxed));
  if (slot) return table.resume(slot);
  await table.deal({ query: queryOf(date, relaxed), seats: [{ person: player }] });
}

/** @param {ReturnType<typeof runOf>} run */
export function runText({ days, isTodayDone }) {
  const said = words.today;
  if (days === 0) return said.noRun;
  return isTodayDone ? said.run(days) : said.runSoFar(days);
}

/** A finished game as a mark for each turn. @param {Engine} engine */
export function pictureOf(engine) {
  const summary = engine.summary();
  const marks = "error" in summary ? [] : summary.marks.map((mark) => MARKS[mark]);
  const lines = [];
  for (let start = 0; start < Math.min(marks.length, MOST_MARKS); start += MARKS_IN_A_LINE) {
    lines.push(marks.slice(start, start + MARKS_IN_A_LINE).join(""));
  }
  return lines.join("\n") + (marks.length > MOST_MARKS ? "…" : "");
}

/**
 * A day's result to share.
 * @param {Result} attempt
 * @param {string} [save] Of that game, while its replay is kept.
 * @param {string | null} [remark] In place of the run.
 */
export function dayText(attempt, save, remark) {
  const { daily, relaxed } = attempt;
  const run = daily === today() ? runOf(soloistOf(attempt)) : null;
  const engine = save && readSave(save).engine;
  return [
    words.title,
    dayTitle(`${daily}`, relaxed),
    attemptText(attempt),
    engine && pictureOf(engine),
    remark || (run?.isTodayDone && runText(run)),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {Result} attempt */
export async function dayMessage(attempt) {
  const query = `${queryOf(`${attempt.daily}`, attempt.relaxed)}&lang=${language}`;
  const replay = await replayById(attempt.id);
  return { text: dayText(attempt, replay?.save), url: linkTo(query) };
}
