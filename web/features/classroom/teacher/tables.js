// An assignment's results as tables: the pupils, and the words that they missed.
import "./gradebook.css";
import { html, nothing } from "lit-html";
import { labelOf } from "../../../household/classes/index.js";
import { shortRow } from "../../../household/decks/index.js";
import { button } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { sideView } from "../../decks/index.js";
import { tableView } from "../fields.js";
import { isBorneOut } from "../gradebook/matching.js";
import { resultOf } from "../gradebook/register.js";

/** @import { Pupil } from "../../../household/classes/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { HardWord, Result } from "../gradebook/register.js" */

const MOST_MISTAKES = 2;

/** @param {Deck} deck @param {number} row From 1. */
export function wordView({ rows, languages }, row) {
  const [front, back] = shortRow(rows[row - 1]).map((side, at) => sideView(side, languages[at]));
  return html`<span class="word">${front}${back && html` – ${back}`}</span>`;
}

/** @param {Deck} deck @param {HardWord[]} hard */
export function hardWordsView(deck, hard) {
  const rows = hard.map(({ row, share, mistakenFor }) => {
    const others = mistakenFor.slice(0, MOST_MISTAKES).map((other) => wordView(deck, other));
    return html`<tr><th scope="row">${wordView(deck, row)}</th><td class="share" .style=${`--share:${share}`}>${Math.round(100 * share)}%</td><td>${others}</td></tr>`;
  });
  return tableView(words.classroom.wordColumns, rows);
}

/** @param {Pupil} pupil */
export const nameView = (pupil) => html`<bdi translate="no">${labelOf(pupil)}</bdi>`;

/** Her first mark, her best, and her tries. @param {Result | undefined} result @param {number} count */
export const resultCells = (result, count) =>
  result
    ? html`<td>${result.first.right}/${count}</td><td>${result.best.right}/${count}</td><td>${result.tries}</td>`
    : html`<td colspan="3" class="missing">${words.classroom.missing}</td>`;

/**
 * @param {import("../gradebook/books.js").Book} book
 * @param {(pupil: Pupil) => unknown} open
 */
export function pupilsView({ assignment, register }, open) {
  const rows = register.lines.map(({ pupil, entries }) => {
    const result = resultOf(entries);
    const name = result ? button(nameView(pupil), () => open(pupil)) : nameView(pupil);
    // So that a wrong number shows, where only the number could be checked.
    const typed = entries
      .filter((entry) => !isBorneOut(pupil, entry.name))
      .map((entry) => html`<small><bdi translate="no">${entry.name}</bdi></small>`);
    return html`<tr ?data-class-row=${Boolean(result)}><th scope="row">${name}${typed}</th>${resultCells(result, assignment.terms.count)}</tr>`;
  });
  return rows.length > 0 ? tableView(words.classroom.pupilColumns, rows, "pupils") : nothing;
}
