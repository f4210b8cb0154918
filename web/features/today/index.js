// Each day's two deals and its puzzle, the run of days, and their calendar.
import { html } from "lit-html";
import { runOf } from "../../household/days.js";
import { everyone, isDeviceShared } from "../../household/people.js";
import { resultOf } from "../../household/results/index.js";
import { askWho } from "../../household/who/index.js";
import { today } from "../../platform/dates.js";
import { isRelaxed, loadDressing } from "../../table/index.js";
import { note } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { ART } from "./art.js";
import { dayText, pictureOf, playDaily, runText } from "./attempts.js";
import "./today.css";

/** @import { Replay, Unrecorded } from "../../household/games.js" */
/** @import { Hooks, Table } from "../../table/index.js" */

/** @param {Table} table */
export async function open(table) {
  const person = isDeviceShared() ? await askWho() : (everyone()[0]?.id ?? null);
  if (person !== undefined) (await import("./screen.js")).openToday(table, person);
}

/** A daily deal has its own grid on a phone, and is not to be seen in another first. @type {Hooks["readLink"]} */
export async function readLink() {
  await loadDressing();
  return undefined;
}

/** @param {Table} table @param {import("../../platform/address.js").Address} address */
export function openLink(table, { fragment }) {
  // It may ask who is playing, and the page does not wait for that.
  if (fragment.has("today")) open(table);
}

/** Another day's deal leads to today's. @type {Hooks["offer"]} */
export function offer(table) {
  const { view, seats } = table.game;
  if (!view.daily || view.daily === today() || table.kept.hasBegun) return undefined;
  const take = () => playDaily(table, { person: seats[0].person, relaxed: isRelaxed(view) });
  return { label: words.today.title, take, order: 3 };
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { title, about, todayDone } = words.today;
  const run = runOf(isDeviceShared() ? null : everyone()[0]?.id);
  const standing = run.isTodayDone ? todayDone + words.dot + runText(run) : runText(run);
  const detail = run.days === 0 ? about : standing;
  return [{ group: "play", order: 2, title, detail, art: ART.today, take: () => open(table) }];
}

/** @type {Hooks["ending"]} */
export function ending({ game: { view, seats }, engine }) {
  if (!view.daily) return;
  const summary = engine.summary();
  const par = "error" in summary || view.phase !== "finished" ? null : summary.par;
  const picture = html`<p class="today-marks" aria-hidden="true">${pictureOf(engine)}</p>`;
  const run = view.daily === today() ? runOf(seats[0].person) : null;
  return {
    remarks: run?.isTodayDone ? [runText(run)] : [],
    section: [picture, par && note(words.today.againstPar(view.turns, Math.round(par)))],
  };
}

/** How a finished daily deal went. @param {Replay} game @param {Unrecorded | null} unrecorded */
export function shareText(game, unrecorded) {
  const result = resultOf(game);
  if (!result?.daily || result.outcome === "begun") return undefined;
  return dayText(result, game.save, unrecorded && words.saving.unrecorded[unrecorded]);
}
