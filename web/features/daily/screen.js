import { html } from "lit-html";
import { today } from "../../platform/dates.js";
import { button } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { attemptText, records } from "../records/index.js";
import { ART } from "./art.js";
import { currentRun, playDaily, runText } from "./attempts.js";

/** @type {(art: unknown, title: string, detail: string, click: () => unknown) => unknown} */
const way = (art, title, detail, click) =>
  button(html`${art}<span>${title}<small>${detail}</small></span>`, click, "entry pictured");

/** @param {import("../../table/index.js").Table} table */
export function openAlone(table) {
  const day = new Loaded(async () => ({
    run: await currentRun(),
    attempts: [await records.attempt(today(), false), await records.attempt(today(), true)],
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
      way(ART.daily, modes.daily, timed, () => playDaily(table)),
      way(ART.relaxed, daily.relaxed, relaxed, () => playDaily(table, true)),
      day.view(({ run }) => html`<p class="run">${runText(run)}</p>`),
    ];
  }
  openScreen({
    kind: "alone",
    title: () => words.daily.alone,
    content,
    actions: () => button(words.daily.calendar, () => table.open("daily", { calendar: true })),
    shown: day.reload,
  });
}
