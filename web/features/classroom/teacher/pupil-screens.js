// One pupil: her attempts at an assignment, and her marks across the term.
import { html, nothing } from "lit-html";
import { labelOf } from "../../../household/classes/index.js";
import { cleanName } from "../../../household/names.js";
import { button, section } from "../../../ui/controls.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { duration, isolated } from "../../../words/phrases.js";
import { fold, row, tableView, textField } from "../fields.js";
import { readBook, readClass } from "../gradebook/books.js";
import { renameEntry } from "../gradebook/changes.js";
import { dayText, momentText, nameOfAssignment } from "../gradebook/phrases.js";
import { termOf } from "../gradebook/term.js";
import { openLiveScreen } from "../live-screen.js";
import { resultCells, wordView } from "./tables.js";
import { askWhose, removeButton } from "./whose.js";

/** @import { Entry } from "../../../household/classes/index.js" */
/** @import { Book } from "../gradebook/books.js" */

/** With no class list, the name that was typed is all there is. @param {Entry} entry */
function renaming(entry) {
  const said = words.classroom;
  /** @param {Event} event */
  function rename({ currentTarget }) {
    const field = /** @type {Element} */ (currentTarget).parentElement?.querySelector("input");
    const name = cleanName(field?.value ?? "");
    return name ? renameEntry(entry, name) : say(said.nameNeeded);
  }
  const confirm = html`<button type="button" @click=${rename}>${said.save}</button>`;
  return fold(
    said.rename,
    row(
      textField(said.name, entry.name, () => {}),
      confirm,
    ),
  );
}

/** What came from one device. @param {Book} book @param {Entry} entry */
function entryView({ assignment: { deck, terms }, schoolClass }, entry) {
  const said = words.classroom;
  const rows = entry.marks.map(
    ({ number, right, ms, missed }) =>
      html`<tr><th scope="row">${number}</th><td>${right}/${terms.count}</td><td>${duration(ms)}</td><td>${missed.map(({ row }) => wordView(deck, row))}</td></tr>`,
  );
  return section(
    said.handedInAs(isolated(entry.name), momentText(entry.at)),
    tableView(said.attemptColumns, rows),
    row(
      button(said.notHers, () => askWhose(entry)),
      removeButton(entry),
    ),
    schoolClass.pupils.length === 0 ? renaming(entry) : nothing,
  );
}

/** It closes once nothing of hers is left. @param {string} assignment @param {string} pupil */
export function showAttempts(assignment, pupil) {
  async function read() {
    const book = await readBook(assignment);
    const line = book?.register.lines.find((one) => one.pupil.id === pupil);
    return book && line?.entries.length ? { book, line } : null;
  }
  openLiveScreen(read, {
    title: ({ line }) => labelOf(line.pupil),
    content: ({ book, line }) => line.entries.map((entry) => entryView(book, entry)),
    actions: ({ book }) =>
      button(words.classroom.pupilsTerm, () => showPupilsTerm(book.schoolClass.id, pupil)),
  });
}

/** @param {string} classId @param {string} pupil */
export function showPupilsTerm(classId, pupil) {
  async function read() {
    const book = await readClass(classId);
    const term = book && termOf(book.schoolClass, book.columns);
    const own = term?.rows.find((one) => one.pupil.id === pupil);
    return term && own ? { columns: term.columns, ...own } : null;
  }
  openLiveScreen(read, {
    kind: "gradebook",
    title: (own) => labelOf(own.pupil),
    content({ columns, results }) {
      const rows = columns.map(({ assignment }, at) => {
        const missed = results[at]?.first.missed.map(({ row }) => wordView(assignment.deck, row));
        return html`<tr><th scope="row"><bdi>${nameOfAssignment(assignment)}</bdi> <small>${dayText(assignment.at)}</small></th>${resultCells(results[at], assignment.terms.count)}</tr>${missed?.length ? html`<tr class="missed"><td colspan="4">${missed}</td></tr>` : nothing}`;
      });
      return html`<div class="printed">${tableView(words.classroom.termColumns, rows, "pupils")}</div>`;
    },
    actions: () => button(words.classroom.print, () => print()),
  });
}
