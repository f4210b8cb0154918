import { html, nothing } from "lit-html";
import { datesPlayedBy, runOf } from "../../household/days.js";
import { everyone, nameOf } from "../../household/people.js";
import { attemptOf, attemptText } from "../../household/results/index.js";
import { daysAfter, today } from "../../platform/dates.js";
import { button, entry, note } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { nextLessonOf } from "../puzzle/index.js";
import { ART } from "./art.js";
import { playDaily, runText } from "./attempts.js";
import { openCalendar } from "./calendar.js";
import { puzzleOf, takeUpPuzzle } from "./puzzles.js";

/** @import { Result } from "../../household/games.js" */

/** @type {(art: unknown, title: string, detail: string, click: () => unknown) => unknown} */
const way = (art, title, detail, click) =>
  button(html`${art}<span>${title}<small>${detail}</small></span>`, click, "entry pictured");

/** The last seven days, as a picture of the run. The calendar has them in words. @param {string | null} person */
function week(person) {
  const played = person ? datesPlayedBy(person) : [];
  const days = [-6, -5, -4, -3, -2, -1, 0].map((days) => {
    const date = daysAfter(today(), days);
    return html`<span ?data-played=${played.includes(date)}>${words.today.weekdays[new Date(date).getUTCDay()]}</span>`;
  });
  return html`<div class="today-week" aria-hidden="true">${days}</div>`;
}

/** @param {Result | undefined} attempt @param {string} hint */
function detailOf(attempt, hint) {
  if (!attempt) return hint;
  return (attempt.outcome === "begun" ? "" : "✓ ") + attemptText(attempt);
}

/** @param {import("../../table/index.js").Table} table @param {string | null} person */
export function openToday(table, person) {
  const attempts = new Loaded(() =>
    Promise.all([false, true].map((relaxed) => attemptOf(person, today(), relaxed))),
  );

  function content() {
    const said = words.today;
    const [timed, relaxed] = said.hints.map((hint, kind) => detailOf(attempts.value?.[kind], hint));
    const puzzle = puzzleOf(person, today());
    const lesson = nextLessonOf(person);
    return [
      html`<div>${week(person)}<p class="today-run">${runText(runOf(person))}</p></div>`,
      way(ART.daily, words.modes.daily, timed, () => playDaily(table, { person })),
      way(ART.relaxed, said.relaxed, relaxed, () => playDaily(table, { person, relaxed: true })),
      way(ART.puzzle, words.puzzle.title, puzzle.told || said.puzzleHint, () =>
        takeUpPuzzle(table, person, puzzle.number),
      ),
      lesson
        ? entry(said.course, said.courseHint(lesson.number, lesson.lessons), () =>
            takeUpPuzzle(table, person, lesson.number),
          )
        : nothing,
      attempts.view(() => note(said.keeps)),
    ];
  }

  const whose = () => (person && everyone().length > 1 ? words.dot + nameOf(person) : "");
  openScreen({
    kind: "today",
    mark: "today",
    title: () => words.today.title + whose(),
    content,
    actions: () => button(words.today.calendar, () => openCalendar(table, person)),
    shown: attempts.reload,
  });
}
