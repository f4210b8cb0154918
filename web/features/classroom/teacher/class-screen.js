// A class across its assignments, and the list of those.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, entry, note, section } from "../../../ui/controls.js";
import { saveFile } from "../../../ui/files.js";
import { words } from "../../../words/language.js";
import { tableView, warning } from "../fields.js";
import { NO_CLASS, readClass } from "../gradebook/books.js";
import { countText, dayText, nameOfAssignment, nameOfClass } from "../gradebook/phrases.js";
import { termOf } from "../gradebook/term.js";
import { openLiveScreen } from "../live-screen.js";
import { showAssignment } from "./assignment-screen.js";
import { editClass } from "./class-editor.js";
import { showLesson } from "./lesson.js";
import { showPupilsTerm } from "./pupil-screens.js";
import { chooseWork } from "./set-work.js";
import { nameView } from "./tables.js";

/** @import { Class } from "../../../household/classes/index.js" */
/** @import { Table } from "../../../table/index.js" */
/** @import { Column, Term } from "../gradebook/term.js" */

/**
 * Each has a way to the projector that passes no marks.
 * @param {Table} table
 * @param {Class} schoolClass
 * @param {Column[]} columns
 */
export function assignmentList(table, schoolClass, columns) {
  const said = words.classroom;
  const items = columns.map(({ assignment, register }) => {
    const { keys, at, isClosed } = assignment;
    const name = nameOfAssignment(assignment);
    const details = [dayText(at), countText(schoolClass, register), isClosed && said.closed];
    return html`<li>
      ${entry(html`<bdi>${name}</bdi>`, details.filter(Boolean).join(words.dot), () => showAssignment(table, keys.id))}
      <button type="button" aria-label=${said.projectNamed(name)} @click=${() => showLesson(table, keys.id)}>${said.project}</button>
    </li>`;
  });
  return html`<ul class="assignments">${items}</ul>`;
}

/** @param {Table} table @param {Class} schoolClass @param {Term} term */
function termView(table, { id }, { columns, rows }) {
  const said = words.classroom;
  // The latest comes first, since a phone shows only two or three.
  const headings = columns.toReversed().map(({ assignment }) => {
    const label = html`<bdi>${nameOfAssignment(assignment)}</bdi><small>${said.wordCount(assignment.terms.count)}</small>`;
    return button(label, () => showAssignment(table, assignment.keys.id));
  });
  const lines = rows.map(({ pupil, results }) => {
    const cells = results.toReversed().map((result) => {
      const [first, best] = [result?.first.right ?? "–", result?.best.right ?? "–"];
      return html`<td>${first === best ? first : `${first}→${best}`}</td>`;
    });
    return html`<tr data-term-row><th scope="row">${button(nameView(pupil), () => showPupilsTerm(id, pupil.id))}</th>${cells}</tr>`;
  });
  const doubts = columns.reduce((sum, { register }) => sum + register.doubts.length, 0);
  return html`<div class="printed stored">
    ${doubts > 0 ? warning(said.notCounted(doubts)) : nothing}${note(said.termNote)}
    <div class="scrolling">${tableView([said.name, ...headings], lines, "term")}</div>
  </div>`;
}

/** @param {Table} table @param {string} id */
export function showClass(table, id) {
  async function read() {
    const book = await readClass(id);
    return book && { ...book, term: termOf(book.schoolClass, book.columns) };
  }
  /** @param {Class} schoolClass @param {Term} term */
  const exportCsv = async (schoolClass, term) =>
    saveFile((await import("../gradebook/csv.js")).termCsv(nameOfClass(schoolClass), term));

  openLiveScreen(read, {
    kind: "gradebook wide",
    mark: `term=${id}`,
    title: ({ schoolClass }) => nameOfClass(schoolClass),
    content({ schoolClass, columns, term }) {
      const said = words.classroom;
      const list = assignmentList(table, schoolClass, columns.toReversed());
      return [
        schoolClass === NO_CLASS
          ? note(said.noClassNote)
          : entry(said.editClass, said.pupilCount(schoolClass.pupils.length), () =>
              editClass(schoolClass),
            ),
        term.rows.length > 0 && columns.length > 0
          ? html`${guard([term], () => termView(table, schoolClass, term))}`
          : nothing,
        columns.length > 0 ? section(said.assignments, list) : note(said.noAssignments),
      ];
    },
    actions: ({ schoolClass, term }) => [
      button(words.classroom.newWork, () => chooseWork(table, id), "primary"),
      button(words.classroom.exportCsv, () => exportCsv(schoolClass, term)),
      button(words.classroom.print, () => print()),
    ],
  });
}
