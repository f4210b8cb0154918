import { html, nothing } from "lit-html";
import { button, entry, note, section } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { openScreen } from "../../../ui/screens.js";
import { raiseShield } from "../../../ui/shield.js";
import { words } from "../../../words/language.js";
import { startDrill } from "../drill.js";
import { rowsWhere } from "../progress.js";
import { examText, knownView, listenButton, pairView } from "./parts.js";

/** @import { WordProgress, WordStanding } from "../../../engine/study.js" */
/** @import { Deck } from "../../../household/decks/index.js" */

const COUNTED = /** @type {const} */ (["learnt", "kept", "met", "missed"]);

/**
 * What the day came to, and when to come back.
 * @param {import("../../../table/index.js").Table} table
 * @param {{ person: string, deck: Deck, progress: WordProgress }} day
 * @param {{ more: () => unknown, details: () => unknown }} ways
 */
export function showSummary(table, { person, deck, progress }, { more, details }) {
  /** @param {WordStanding["today"]} result */
  const rowsThat = (result) => rowsWhere(progress, ({ today }) => today === result);
  const asked = rowsWhere(progress, ({ today }) => today && today !== "set-aside");
  const missed = rowsThat("missed");

  /** @param {keyof typeof words.study.results} result @param {string} [why] */
  function list(result, why) {
    const items = rowsThat(result).map((row) => html`<li>${pairView(deck, row)}</li>`);
    const pairs = html`<ul class="study-pairs">${items}</ul>`;
    return items.length > 0
      ? section(words.study.results[result], why && note(why), pairs)
      : nothing;
  }

  // In its place, since a change of pace there may make this untrue.
  function showDetails() {
    screen.close();
    details();
  }

  function content() {
    const said = words.study;
    const counts = COUNTED.map((result) => ({ result, count: rowsThat(result).length }));
    return [
      figures(counts.map(({ result, count }) => count > 0 && [said.results[result], `${count}`])),
      rowsThat("met").length > 0 ? note(said.whyMet) : nothing,
      entry(
        knownView(progress),
        progress.exam ? examText(progress.exam) : said.details,
        showDetails,
      ),
      html`<p class="study-next">${said.comeBack(progress.restDays)}</p>`,
      list("missed"),
      list("unproven", said.whyUnproven),
      list("learnt"),
    ];
  }

  function actions() {
    const said = words.study;
    const practise = () =>
      startDrill(table, person, deck, { way: "missed", wanted: missed, spare: asked });
    const faceDown = () => startDrill(table, person, deck, { way: "face-down", wanted: asked });
    return [
      missed.length > 0 ? button(said.practise, practise, "primary") : nothing,
      asked.length > 0
        ? [
            button(said.faceDown, faceDown, missed.length > 0 ? undefined : "primary"),
            listenButton(table, person, deck, asked),
          ]
        : nothing,
      progress.more ? button(said.more, more) : nothing,
    ];
  }

  const title = () => (asked.length > 0 ? words.study.finished : words.study.nothingToday);
  const screen = openScreen({
    kind: "study study-summary",
    staysOpen: true,
    title,
    content,
    actions,
  });
  raiseShield();
}
