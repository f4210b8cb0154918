// Playing alone: the time attack, the two deals of each day, and their calendar.
import { html } from "lit-html";
import { today } from "../../platform/dates.js";
import { resultOf } from "../../table/index.js";
import { note } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { ART } from "./art.js";
import { currentRun, dayText, pictureOf, playDaily, runText } from "./attempts.js";
import "./daily.css";

/** @import { Hooks, Table } from "../../table/index.js" */

/**
 * @param {Table} table
 * @param {{ calendar?: boolean, relaxed?: boolean }} [subject] With none, the choice of games.
 */
export async function open(table, subject) {
  if (subject?.calendar) (await import("./calendar.js")).openCalendar(table);
  else if (subject) await playDaily(table, subject.relaxed);
  else (await import("./screen.js")).openAlone(table);
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { alone, aloneHint, todayDone } = words.daily;
  const detail = currentRun().then((run) => {
    if (run.days === 0) return aloneHint;
    return run.isTodayDone ? todayDone + words.dot + runText(run) : runText(run);
  });
  return [
    { group: "play", order: 1, title: alone, detail, art: ART.alone, take: () => open(table) },
  ];
}

/** @type {Hooks["ending"]} */
export async function ending({ game: { view }, engine }) {
  if (!view.daily) return;
  const summary = engine.summary();
  const par = "error" in summary || view.phase !== "finished" ? null : summary.par;
  const picture = html`<p class="turn-marks" aria-hidden="true">${pictureOf(engine)}</p>`;
  const run = view.daily === today() ? await currentRun() : null;
  return {
    remarks: run?.isTodayDone ? [runText(run)] : [],
    section: [picture, par && note(words.daily.againstPar(view.turns, Math.round(par)))],
  };
}

/** @type {Hooks["shareText"]} */
export async function shareText({ view, save, id, unrecorded }) {
  if (!view.daily || !view.over) return;
  const remark = unrecorded && words.saving.unrecorded[unrecorded];
  return dayText(resultOf(view, { id, at: 0 }), save, remark);
}
