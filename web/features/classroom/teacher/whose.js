// Whose a hand-in is: the teacher's answer, where the page would have to guess.
import { html, nothing } from "lit-html";
import { labelOf } from "../../../household/classes/index.js";
import { button, entry as entryButton, note, section } from "../../../ui/controls.js";
import { confirmThen } from "../../../ui/lists.js";
import { shieldLastPress } from "../../../ui/presses.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { row } from "../fields.js";
import { readBook } from "../gradebook/books.js";
import { giveTo, giveToNewPupil, removeEntry } from "../gradebook/changes.js";
import { momentText } from "../gradebook/phrases.js";
import { resultOf } from "../gradebook/register.js";
import { openLiveScreen } from "../live-screen.js";
import { nameView } from "./tables.js";

/** @import { Entry, Pupil } from "../../../household/classes/index.js" */
/** @import { Book } from "../gradebook/books.js" */

const MOST_OFFERED = 4;

/** @param {Book} book @param {Entry} entry @param {Pupil} pupil */
async function give(book, entry, pupil) {
  // The next in the list moves up under the finger.
  shieldLastPress();
  await giveTo(book, entry, pupil.id);
  say(words.classroom.given(isolated(entry.name), isolated(labelOf(pupil))));
}

/** @param {Entry} entry @param {() => unknown} [removed] */
export function removeButton(entry, removed) {
  const said = words.classroom;
  const remove = () => removeEntry(entry).then(removed);
  return button(said.removeEntry, () => confirmThen(said.removeEntryAsk, said.remove, remove));
}

/** Offers the whole class, and first those who have not handed in. @param {Entry} entry */
export function askWhose(entry) {
  /** @param {() => unknown} change */
  function answer(change) {
    screen.close();
    return change();
  }
  /** @type {import("../../../ui/screens.js").Screen} */
  const screen = openLiveScreen(() => readBook(entry.assignment), {
    title: () => words.classroom.whoIs(isolated(entry.name)),
    content(book) {
      const said = words.classroom;
      const others = book.register.lines.filter(
        ({ entries }) => !entries.some(({ sender }) => sender === entry.sender),
      );
      return [false, true].map((hasEntry) => {
        const choices = others
          .filter(({ entries }) => entries.length > 0 === hasEntry)
          .map(({ pupil }) =>
            button(nameView(pupil), () => answer(() => give(book, entry, pupil))),
          );
        const heading = hasEntry ? said.joinTo : said.missing;
        return choices.length > 0
          ? section(heading, html`<div class="names">${choices}</div>`)
          : nothing;
      });
    },
    actions(book) {
      const said = words.classroom;
      const label = book.schoolClass.pupils.length > 0 ? said.addToList : said.ownLine;
      return [
        button(label, () => answer(() => giveToNewPupil(book, entry))),
        removeButton(entry, screen.close),
      ];
    },
  });
}

/** @param {Book} book @param {import("../gradebook/register.js").Doubt} doubt */
function doubtView(book, { entry, likely, isSecond }) {
  const said = words.classroom;
  const mark = `${resultOf([entry])?.first.right}/${book.assignment.terms.count}`;
  const offers = likely
    .slice(0, MOST_OFFERED)
    .map((pupil) =>
      isSecond
        ? entryButton(nameView(pupil), said.sameOnAnotherDevice, () => give(book, entry, pupil))
        : button(nameView(pupil), () => give(book, entry, pupil)),
    );
  const other = button(offers.length > 0 ? said.someoneElse : said.choose, () => askWhose(entry));
  return html`<li data-class-doubt>
    <p><b><bdi translate="no">${entry.name}</bdi></b> <small>${mark}${words.dot}${momentText(entry.at)}</small></p>
    ${row(offers, other)}
  </li>`;
}

/** @param {Book} book */
export function doubtsView(book) {
  const { doubts } = book.register;
  if (doubts.length === 0) return nothing;
  const said = words.classroom;
  const items = doubts.map((doubt) => doubtView(book, doubt));
  return html`<div class="doubts">${section(said.whose, note(said.whoseNote), html`<ul>${items}</ul>`)}</div>`;
}
