// The daily deals as the records know them, and the ways to play and share one.
import { readSave } from "../../engine/index.js";
import { linkTo } from "../../platform/address.js";
import { today } from "../../platform/dates.js";
import { listSlots } from "../../table/index.js";
import { language, words } from "../../words/language.js";
import { attemptText, dayTitle, records, runOf } from "../records/index.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result, Table } from "../../table/index.js" */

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
  listSlots().find((saved) => "id" in saved && saved.id === attempt?.id && !saved.over)?.slot;

/**
 * Goes back to the day's first attempt while that is unfinished, since no other will count.
 * @param {Table} table
 */
export async function playDaily(table, relaxed = false, date = today()) {
  const slot = unfinishedSlotOf(await records.attempt(date, relaxed));
  if (slot) return table.resume(slot);
  const { view, typedNames } = table.game;
  // Only a lone player's name is known to be that of whoever is at the table.
  await table.deal({
    query: queryOf(date, relaxed),
    names: view.scores.length === 1 ? typedNames : [],
  });
}

/** The run of days, and whether today is part of it yet. */
export const currentRun = () => runOf((dates) => records.attemptsOn(dates), today());

/** @param {Awaited<ReturnType<typeof currentRun>>} run */
export function runText({ days, isTodayDone }) {
  const { daily } = words;
  if (days === 0) return daily.noRun;
  return isTodayDone ? daily.run(days) : daily.runSoFar(days);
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
export async function dayText(attempt, save, remark) {
  const { daily, relaxed } = attempt;
  const run = daily === today() ? await currentRun() : null;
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
  const replay = (await records.replays()).find(({ id }) => id === attempt.id);
  return { text: await dayText(attempt, replay?.save), url: linkTo(query) };
}
