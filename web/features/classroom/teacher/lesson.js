// The projector's view. It shows no mark, names only those who did best, and has nothing beneath it.
import "./lesson.css";
import { html, nothing } from "lit-html";
import { button, note, section } from "../../../ui/controls.js";
import { confirmThen } from "../../../ui/lists.js";
import { qrView } from "../../../ui/qr.js";
import { closeScreens } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { readBook } from "../gradebook/books.js";
import { nameOfAssignment } from "../gradebook/phrases.js";
import { handedIn, podiumOf } from "../gradebook/register.js";
import { MARK_DIGITS } from "../limits.js";
import { pupilsLink } from "../links.js";
import { openLiveScreen } from "../live-screen.js";
import { Listening } from "./listening.js";
import { scanCodes } from "./scanner.js";
import { hardWordsView } from "./tables.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Book } from "../gradebook/books.js" */

const HARDEST = 5;

/** @param {Book["register"]} register */
const doubtsNote = ({ doubts }) =>
  doubts.length > 0 ? note(words.classroom.notCounted(doubts.length)) : nothing;

/** @param {Book} book @param {Listening} listening */
function progressView(book, listening) {
  const said = words.classroom;
  const { assignment, payload, schoolClass, register } = book;
  const [count, all] = [handedIn(register).length, schoolClass.pupils.length];
  const text = said.handedIn(count, all);
  return [
    qrView(pupilsLink(assignment, payload), said.links.class) ?? note(said.noCode),
    html`<div class="stored">
      <p class="count" role="status">${text}</p>
      ${all > 0 ? html`<progress aria-label=${text} max=${all} value=${count}></progress>` : nothing}
      ${doubtsNote(register)}
      ${assignment.terms.relay ? listening.view(book) : note(said.showYourCode)}
    </div>`,
  ];
}

/** @param {Book} book */
function endView({ assignment, register, hard }) {
  const said = words.classroom;
  const places = podiumOf(register).map(
    (pupil) => html`<li><bdi translate="no">${pupil.name || pupil.number}</bdi></li>`,
  );
  const noWords = note(handedIn(register).length > 0 ? said.noHardWords : said.noneHandedIn);
  return [
    places.length > 0
      ? section(said.podium, html`<ol class="top-three">${places}</ol>`, doubtsNote(register))
      : nothing,
    section(
      said.hardWords,
      hard.length > 0 ? hardWordsView(assignment.deck, hard.slice(0, HARDEST)) : noWords,
    ),
  ];
}

/** @param {Table} table @param {string} id */
export function showLesson(table, id) {
  const listening = new Listening();
  let isOver = false;
  function toggle() {
    isOver = !isOver;
    screen.redraw();
  }
  function showMarks() {
    screen.close();
    return table.open("classroom", { assignment: id });
  }
  closeScreens();
  const screen = openLiveScreen(() => readBook(id), {
    kind: "lesson",
    mark: `lesson=${id.slice(0, MARK_DIGITS)}`,
    started: listening.start,
    title: ({ assignment }) => nameOfAssignment(assignment),
    content: (book) => (isOver ? endView(book) : progressView(book, listening)),
    actions() {
      const said = words.classroom;
      return [
        isOver ? button(said.backToCode, toggle) : button(said.showResults, toggle, "primary"),
        button(said.scan, () => scanCodes(id, { isProjected: true })),
        button(said.toMarks, () => confirmThen(said.toMarksAsk, said.showMarks, showMarks)),
      ];
    },
  });
}
