import { html } from "lit-html";
import { runOf } from "../../household/days.js";
import { attemptOf, attemptText } from "../../household/results/index.js";
import { today } from "../../platform/dates.js";
import { button } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { ART } from "./art.js";
import { playDaily, runText } from "./attempts.js";
import { openCalendar } from "./calendar.js";

/** @type {(art: unknown, title: string, detail: string, click: () => unknown) => unknown} */
const way = (art, title, detail, click) =>
  button(html`${art}<span>${title}<small>${detail}</small></span>`, click, "entry pictured");

/** @param {import("../../table/index.js").Table} table @param {string | null} person */
export function openAlone(table, person) {
  const day = new Loaded(async () => ({
    run: runOf(person),
    attempts: [await attemptOf(person, today(), false), await attemptOf(person, today(), true)],
  }));
  function content() {
    const { daily, modes } = words;
    const [timed, relaxed] = daily.hints.map((hint, kind) => {
      const attempt = day.value?.attempts[kind];
      if (!attempt) return hint;
      return (attempt.outcome === "begun" ? "" : `✓ `) + attemptText(attempt);
    });
    return [
      way(ART.timeAttack, modes["time-attack"], daily.timeAttackHint, () =>
        table.deal({ query: "mode=time-attack" }),
      ),
      way(ART.daily, modes.daily, timed, () => playDaily(table, { person })),
      way(ART.relaxed, daily.relaxed, relaxed, () => playDaily(table, { person, relaxed: true })),
      day.view(({ run }) => html`<p class="run">${runText(run)}</p>`),
    ];
  }
  openScreen({
    kind: "alone",
    title: () => words.daily.alone,
    content,
    actions: () => button(words.daily.calendar, () => openCalendar(table, person)),
    shown: day.reload,
  });
}
