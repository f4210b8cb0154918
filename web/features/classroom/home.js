// Behind the menu's tile: the assignments that pupils have opened here, and a teacher's classes.
import { html, nothing } from "lit-html";
import { homework, isWaiting, notices, tasks } from "../../household/classes/index.js";
import { button, entry, note, section } from "../../ui/controls.js";
import { redrawScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { readLatest } from "./gradebook/books.js";
import { nameOfClass } from "./gradebook/phrases.js";
import { collectAll } from "./gradebook/post.js";
import { openLiveScreen } from "./live-screen.js";
import { showWaiting } from "./pupil/waiting-screen.js";
import { editClass } from "./teacher/class-editor.js";
import { assignmentList, showClass } from "./teacher/class-screen.js";
import { chooseWork } from "./teacher/set-work.js";

/** @import { Table } from "../../table/index.js" */

const LATEST = 3;

/** It names no pupil. @param {Table} table */
function tasksView(table) {
  const said = words.classroom;
  const waiting = homework.all().filter(isWaiting);
  const items = tasks.all().map(({ id, title }) => {
    const count = waiting.filter(({ task }) => task === id).length;
    return html`<li>
      ${entry(html`<bdi>${title}</bdi>`, count > 0 ? said.waitingCount(count) : said.noneWaiting, () => table.open("classroom", { task: id }))}
      ${button(count > 0 ? said.handIn : said.tidy, () => showWaiting(id))}
    </li>`;
  });
  return items.length > 0
    ? section(said.workHere, html`<ul class="assignments">${items}</ul>`)
    : nothing;
}

/** @param {Table} table @param {Awaited<ReturnType<typeof readLatest>>[number]} found */
function classView(table, { schoolClass, set, latest }) {
  const said = words.classroom;
  const about = said.classDetail(set.length, schoolClass.pupils.length);
  return html`<section class="stored one-class">
    ${entry(html`<bdi>${nameOfClass(schoolClass)}</bdi>`, about, () => showClass(table, schoolClass.id))}
    ${assignmentList(table, schoolClass, latest)}
  </section>`;
}

/** @param {Table} table */
export function showHome(table) {
  openLiveScreen(() => readLatest(LATEST), {
    mark: "classes",
    started(all) {
      const latestFirst = all.flatMap(({ set }) => set).sort((one, other) => other.at - one.at);
      const stops = [collectAll(latestFirst), notices.onChange(redrawScreen)];
      return () => stops.map((stop) => stop());
    },
    title: () => words.classroom.title,
    content: (all) => [
      tasksView(table),
      all.length > 0
        ? all.map((found) => classView(table, found))
        : html`<p>${words.classroom.about}</p>`,
      notices.all().length > 0 ? note(words.classroom.notYetTold) : nothing,
    ],
    actions: () => [
      button(words.classroom.newWork, () => chooseWork(table), "primary"),
      button(words.classroom.newClass, () => editClass()),
    ],
  });
}
