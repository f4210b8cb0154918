// The class's results as tables: the pupils, and the words that they missed.
import { html, nothing } from "lit-html";
import { dateOf } from "../../../platform/dates.js";
import { button, note, onEnter } from "../../../ui/controls.js";
import { confirmThen } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { dateText, duration } from "../../../words/phrases.js";
import { sideView } from "../../decks/index.js";
import { cleanName } from "../../people/index.js";
import { bestOf } from "../marking.js";
import { plain } from "../names.js";
import { isNameTaken, readClassList } from "./summary.js";

/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Entry } from "./gradebook.js" */
/** @import { HardWord, Line } from "./summary.js" */

const MOST_MISTAKES = 2;

/** @param {Deck} deck @param {number} row From 1. */
function wordView({ rows, languages }, row) {
  const [front, back] = rows[row - 1].map((side, column) => sideView(side, languages[column]));
  return html`<span class="word">${front} – ${back}</span>`;
}

/** @param {string[]} headings @param {unknown} rows */
const tableView = (headings, rows, kind = "") =>
  html`<table class="marks ${kind}"><thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;

/** @param {Deck} deck @param {HardWord[]} hard */
export function hardWordsView(deck, hard) {
  const rows = hard.map(({ row, share, mistakenFor }) => {
    const others = mistakenFor.slice(0, MOST_MISTAKES).map((other) => wordView(deck, other));
    return html`<tr><th scope="row">${wordView(deck, row)}</th><td class="share" .style=${`--share:${share}`}>${Math.round(100 * share)}%</td><td>${others}</td></tr>`;
  });
  return tableView(words.classroom.wordColumns, rows);
}

/** One pupil's attempts, with the means to rename or remove them. @param {Desk} desk @param {Entry} opened */
function showEntry(desk, opened) {
  const { deck, terms } = desk.assignment;
  const entry = () => desk.book.entries.find(({ pupil }) => pupil === opened.pupil) ?? opened;
  let typed = opened.name;
  /** @param {() => Promise<unknown>} change */
  const closeAfter = (change) => async () => {
    await change();
    screen.close();
  };
  function rename() {
    const said = words.classroom;
    const name = cleanName(typed);
    if (!name) return say(said.nameNeeded);
    const change = closeAfter(() => desk.rename(entry(), name));
    const others = desk.book.entries.filter(({ pupil }) => pupil !== opened.pupil);
    if (name === opened.name) screen.close();
    else if (isNameTaken(readClassList(desk.assignment.classList), others, { ...opened, name }))
      confirmThen(said.nameTaken, said.rename, change);
    else change();
  }
  /** @param {{ target: HTMLInputElement }} event */
  const type = ({ target }) => (typed = target.value);
  const screen = openScreen({
    kind: "classroom",
    title: () => opened.name,
    content() {
      const said = words.classroom;
      const rows = entry().attempts.map(
        ({ number, right, ms, missed }) =>
          html`<tr><th scope="row">${number}</th><td>${right}/${terms.count}</td><td>${duration(ms)}</td><td>${missed.map(({ row }) => wordView(deck, row))}</td></tr>`,
      );
      return [
        html`<label class="field">${said.name}<input autocomplete="off" value=${opened.name} @input=${type} @keydown=${onEnter(rename)}></label>`,
        rows.length > 0 ? tableView(said.attemptColumns, rows) : note(said.standings.begun),
      ];
    },
    actions() {
      const said = words.classroom;
      const remove = closeAfter(() => desk.remove(entry()));
      return [
        button(said.rename, rename, "primary"),
        button(said.removeEntry, () => confirmThen(said.removeEntryAsk, said.remove, remove)),
      ];
    },
  });
}

/** @param {number} ms */
const timeView = (ms) =>
  html`<small>${dateText(dateOf(ms))} ${new Date(ms).toTimeString().slice(0, 8)}</small>`;

/** @param {Desk} desk @param {Line} line @param {boolean} hasNamesake */
function lineView(desk, { name, entry }, hasNamesake) {
  const { standings } = words.classroom;
  const { count } = desk.assignment.terms;
  const attempts = entry?.attempts ?? [];
  const cells =
    attempts.length > 0
      ? html`<td>${attempts[0].right}/${count}</td><td>${bestOf(attempts).right}/${count}</td><td>${attempts.at(-1)?.number}</td>`
      : html`<td colspan="3" class="missing">${entry ? standings.begun : standings.missing}</td>`;
  return html`<tr ?data-class-row=${Boolean(entry)}><th scope="row">${entry ? button(html`<bdi>${name}</bdi>`, () => showEntry(desk, entry)) : html`<bdi>${name}</bdi>`}${hasNamesake && entry?.at ? timeView(1000 * entry.at) : nothing}</th>${cells}</tr>`;
}

/** @param {Desk} desk @param {Line[]} lines */
export function pupilsView(desk, lines) {
  const names = lines.map(({ entry }) => entry && plain(entry.name));
  const rows = lines.map((line, at) =>
    lineView(desk, line, names.indexOf(names[at]) !== names.lastIndexOf(names[at])),
  );
  return rows.length > 0 ? tableView(words.classroom.pupilColumns, rows, "pupils") : nothing;
}
