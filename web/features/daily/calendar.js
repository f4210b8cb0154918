// The daily deals: a calendar of their results, and the ways to play and share one.

import { linkTo } from "../../table/links.js";
import { dateOf, dayKey } from "../../table/saving/reports.js";
import { listSlots } from "../../table/saving/slots.js";
import { note, section } from "../../ui/controls.js";
import { button, fill, node } from "../../ui/dom.js";
import { storedBox } from "../../ui/lists.js";
import { openModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";
import { attemptText, dayLines, dayText } from "../../words/record-phrases.js";
import { archive } from "../records/index.js";
import { keyOf } from "../records/results.js";
import { share } from "../share/index.js";
import { datesOf, isLate, monthsAfter, runOf } from "./days.js";

/** @import { App } from "../../table/app.js" */
/** @import { Result } from "../records/types.js" */
/** @typedef {(date: string) => (Result | undefined)[]} Attempts The timed one, and the relaxed. */

const today = () => dateOf(Date.now());

/**
 * @param {string} date
 * @param {boolean} [relaxed]
 */
const queryOf = (date, relaxed) => `${relaxed ? "relaxed" : "daily"}=${date}`;

/** @param {Result} [attempt] */
const unfinishedSlotOf = (attempt) =>
  listSlots().find((saved) => "id" in saved && saved.id === attempt?.id && !saved.over)?.slot;

/**
 * Goes back to the day's first attempt while that is unfinished, since no other will count.
 * @param {App} app
 */
export async function playDaily(app, relaxed = false, date = today()) {
  const slot = unfinishedSlotOf(await archive.attempt(date, relaxed));
  return slot
    ? app.saved.resume(slot)
    : app.dealer.start({ query: queryOf(date, relaxed), names: app.game.typedNames });
}

/** Small print that tells how today's deal went, once it has been played. @param {boolean} relaxed */
export function todaysResult(relaxed) {
  const print = node("small");
  archive.attempt(today(), relaxed).then((attempt) => fill(print, attempt && attemptText(attempt)));
  return print;
}

/** @param {Result} [attempt] */
function markOf(attempt) {
  if (!attempt) return "";
  return (attempt.relaxed ? "○●" : "☆★")[Number(attempt.outcome === "cleared")];
}

/**
 * @param {string} date
 * @param {ReturnType<Attempts>} attempts
 */
function dayButton(date, attempts) {
  const { days } = words.records;
  const told = attempts.flatMap((attempt) =>
    attempt
      ? `${attempt.relaxed ? days.relaxed : words.modes["time-attack"]} ${attemptText(attempt)}`
      : [],
  );
  const played = attempts.filter((attempt) => attempt !== undefined);
  return button(
    {
      "data-date": date,
      "data-played": played.length > 0 && (played.every(isLate) ? "late" : "on-the-day"),
      "data-marks": attempts.map(markOf).join(""),
      "aria-label": [words.date(+date.slice(5, 7), +date.slice(8)), ...told].join(words.comma),
      "aria-current": date === today() && "date",
      disabled: date > today(),
    },
    `${+date.slice(8)}`,
  );
}

/**
 * @param {App} app
 * @param {string} date
 * @param {ReturnType<Attempts>} attempts
 * @param {number} run
 */
function dayPanel(app, date, attempts, run) {
  const { days } = words.records;
  const rows = attempts.map((attempt, kind) => {
    const relaxed = kind === 1;
    const fresh = attempt ? days.playAgain : date < today() ? days.playLate : days.play;
    const play = button(
      { class: "entry", click: () => playDaily(app, relaxed, date) },
      node("small", {}, unfinishedSlotOf(attempt) ? words.toolbar.resume : fresh),
      relaxed ? days.relaxed : words.modes["time-attack"],
      node("small", {}, attempt ? attemptText(attempt) : days.hints[kind]),
    );
    if (!attempt || attempt.outcome === "begun") return node("li", {}, play);
    const text = dayLines(attempt, date === today() && run > 1 ? days.run(run) : "");
    const send = () => share({ text, url: linkTo(queryOf(date, relaxed)) });
    return node("li", {}, play, button({ click: send }, words.result.share));
  });
  return section(dayText(date), node("ul", { class: "games" }, ...rows));
}

/**
 * @param {App} app
 * @param {Attempts} attemptsOn
 * @param {number} run
 */
function calendar(app, attemptsOn, run) {
  const { days } = words.records;
  const heading = node("h3", { "aria-live": "polite" });
  const grid = node("div", { class: "month" });
  const panel = node("div");
  let month = today().slice(0, 7);

  /** @param {string} date */
  function choose(date) {
    for (const day of grid.querySelectorAll("button")) {
      day.setAttribute("aria-pressed", `${day.dataset.date === date}`);
    }
    fill(panel, dayPanel(app, date, attemptsOn(date), run));
  }

  /** @param {number} months */
  function turn(months) {
    const wanted = monthsAfter(month, months);
    if (wanted > today()) return;
    month = wanted;
    const dates = datesOf(month);
    const buttons = dates.map((date) => dayButton(date, attemptsOn(date)));
    buttons[0].style.setProperty("--weekday", `${new Date(dates[0]).getUTCDay() + 1}`);
    const weekdays = days.weekdays.map((name) => node("span", { "aria-hidden": true }, name));
    fill(grid, ...weekdays, ...buttons);
    fill(heading, days.month(month));
    on.setAttribute("aria-disabled", `${today().startsWith(month)}`);
    choose(dates.findLast((date) => date <= today()) ?? dates[0]);
  }

  const back = button(
    { "data-repeats": "", "aria-label": days.monthBefore, click: () => turn(-1) },
    "‹",
  );
  const on = button(
    { "data-repeats": "", "aria-label": days.monthAfter, click: () => turn(1) },
    "›",
  );
  grid.addEventListener("click", ({ target }) => {
    const { date } = /** @type {HTMLElement} */ (target).dataset;
    if (!date) return;
    choose(date);
    panel.scrollIntoView({ block: "nearest" });
  });
  turn(0);
  return [node("nav", {}, back, heading, on), grid, panel];
}

/** @param {App} app */
export function openCalendar(app) {
  const { days } = words.records;
  const { box } = storedBox(async () => {
    const results = (await archive.results()).results.filter(({ daily }) => daily);
    const byDay = new Map(results.map((result) => [keyOf(result), result]));
    /** @type {Attempts} */
    const attemptsOn = (date) => [false, true].map((relaxed) => byDay.get(dayKey(date, relaxed)));
    const run = runOf(results, today());
    return [
      node("p", { class: "run" }, run > 0 ? days.run(run) : days.noRun),
      ...calendar(app, attemptsOn, run),
      note(days.key),
    ];
  });
  openModal({ kind: "calendar", title: days.title, content: [box] });
}
