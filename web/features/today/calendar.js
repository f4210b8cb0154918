import { html, nothing } from "lit-html";
import { datesPlayedBy, runOf } from "../../household/days.js";
import { attemptsOf, attemptText, dayKey, dayText } from "../../household/results/index.js";
import { datesOf, monthsAfter, today } from "../../platform/dates.js";
import { button, entry, note, section } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { share } from "../../ui/share.js";
import { words } from "../../words/language.js";
import { dateText } from "../../words/phrases.js";
import { dayMessage, playDaily, runText, unfinishedSlotOf } from "./attempts.js";
import { puzzleOf, takeUpPuzzle } from "./puzzles.js";
import "./calendar.css";

/** @import { Result } from "../../household/games.js" */
/** @import { Table } from "../../table/index.js" */
/** @typedef {(Result | undefined)[]} Attempts A day's timed one, and its relaxed. */

/** @param {boolean} [relaxed] */
const kindName = (relaxed) => (relaxed ? words.today.relaxed : words.modes.daily);

/** @param {Result} attempt */
const markOf = (attempt) => (attempt.relaxed ? "○●" : "☆★")[Number(attempt.outcome === "cleared")];

/**
 * @param {string | null} person
 * @param {string} date
 * @param {Attempts} attempts
 * @param {boolean} isChosen
 * @param {() => void} choose
 */
function dayButton(person, date, attempts, isChosen, choose) {
  const played = attempts.filter((attempt) => attempt !== undefined);
  const puzzle = puzzleOf(person, date);
  const isKept = person !== null && datesPlayedBy(person).includes(date);
  const isLate = played.some(({ late }) => late) || puzzle.mark !== "";
  const told = [
    isKept && words.today.played,
    ...played.map((attempt) => `${kindName(attempt.relaxed)} ${attemptText(attempt)}`),
    puzzle.told && `${words.puzzle.title} ${puzzle.told}`,
  ].filter(Boolean);
  return html`<button
    type="button"
    data-date=${date}
    data-played=${isKept ? "on-the-day" : isLate ? "late" : nothing}
    data-marks=${played.map(markOf).join("") + puzzle.mark}
    aria-label=${[dateText(date), ...told].join(words.comma)}
    aria-current=${date === today() ? "date" : nothing}
    aria-pressed=${isChosen}
    .style=${`--weekday:${new Date(date).getUTCDay() + 1}`}
    ?disabled=${date > today()}
    @click=${choose}
  >${Number(date.slice(8))}</button>`;
}

/**
 * @param {Table} table
 * @param {string | null} person
 * @param {string} date
 * @param {Attempts} attempts
 */
function dayPanel(table, person, date, attempts) {
  const said = words.today;
  const rows = attempts.map((attempt, kind) => {
    const relaxed = kind === 1;
    const fresh = attempt ? said.playAgain : date < today() ? said.playLate : said.play;
    const label = html`<small>${unfinishedSlotOf(attempt) ? words.toolbar.resume : fresh}</small>${kindName(relaxed)}<small>${attempt ? attemptText(attempt) : said.hints[kind]}</small>`;
    const isShareable = attempt && attempt.outcome !== "begun";
    return html`<li>
      ${button(label, () => playDaily(table, { person, relaxed, date }), "entry")}
      ${isShareable ? button(words.result.share, async () => share(await dayMessage(attempt))) : nothing}
    </li>`;
  });
  const { number, told } = puzzleOf(person, date);
  const puzzle = entry(words.puzzle.numbered(number), told || said.puzzleHint, () =>
    takeUpPuzzle(table, person, number),
  );
  return html`<div id="chosen-day">${section(dayText(date), html`<ul class="games">${rows}<li>${puzzle}</li></ul>`)}</div>`;
}

/** @param {Table} table @param {string | null} person */
export function openCalendar(table, person) {
  let chosen = today();
  const month = () => chosen.slice(0, 7);
  const stored = new Loaded(async () => ({
    run: runOf(person),
    byDay: await attemptsOf(person, month()),
  }));

  /** @param {string} date */
  function choose(date) {
    chosen = date;
    screen.redraw();
    document.getElementById("chosen-day")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} months @param {string} label @param {string} sign */
  function turner(months, label, sign) {
    const last = datesOf(monthsAfter(month(), months)).findLast((date) => date <= today());
    function turn() {
      chosen = last ?? chosen;
      stored.reload();
    }
    return html`<button type="button" data-repeats aria-label=${label} aria-disabled=${!last} @click=${turn}>${sign}</button>`;
  }

  /** @param {NonNullable<typeof stored.value>} value */
  function view({ run, byDay }) {
    const said = words.today;
    /** @type {(date: string) => Attempts} */
    const attemptsOn = (date) => [false, true].map((relaxed) => byDay.get(dayKey(date, relaxed)));
    return html`
      <p class="today-run">${runText(run)}</p>
      <nav>
        ${turner(-1, said.monthBefore, "‹")}
        <h3 aria-live="polite">${said.month(month())}</h3>
        ${turner(1, said.monthAfter, "›")}
      </nav>
      <div class="calendar-month">
        ${said.weekdays.map((name) => html`<span aria-hidden="true">${name}</span>`)}
        ${datesOf(month()).map((date) => dayButton(person, date, attemptsOn(date), date === chosen, () => choose(date)))}
      </div>
      ${dayPanel(table, person, chosen, attemptsOn(chosen))}
      ${note(said.key)}`;
  }

  const screen = openScreen({
    kind: "calendar",
    title: () => words.today.calendar,
    content: () => stored.view(view),
    shown: stored.reload,
  });
}
