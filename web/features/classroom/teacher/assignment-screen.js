// The teacher's table for one assignment, with its links.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { notices } from "../../../household/classes/index.js";
import { addDeck, clipped, makeDeck } from "../../../household/decks/index.js";
import { isOnlyHere } from "../../../platform/address.js";
import { button, entry, note, section, switchButton } from "../../../ui/controls.js";
import { saveFile } from "../../../ui/files.js";
import { qrFigure } from "../../../ui/qr.js";
import { redrawScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { fold, row, warning } from "../fields.js";
import { readBook } from "../gradebook/books.js";
import { changeAssignment, setClosed } from "../gradebook/changes.js";
import { countText, dayText, nameOfAssignment, nameOfClass } from "../gradebook/phrases.js";
import { handedIn } from "../gradebook/register.js";
import { LIMITS, MARK_DIGITS } from "../limits.js";
import { linkField, pupilsLink, teachersLink } from "../links.js";
import { openLiveScreen } from "../live-screen.js";
import { editAssignment } from "./assignment-editor.js";
import { Listening } from "./listening.js";
import { pasteBox } from "./paste-box.js";
import { showAttempts } from "./pupil-screens.js";
import { scanCodes } from "./scanner.js";
import { hardWordsView, pupilsView } from "./tables.js";
import { doubtsView } from "./whose.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Book } from "../gradebook/books.js" */

const HARDEST = 12;

/** @param {Book} book */
async function exportCsv({ schoolClass, assignment, register }) {
  const { assignmentCsv } = await import("../gradebook/csv.js");
  saveFile(assignmentCsv(nameOfClass(schoolClass), assignment, register));
}

/** @param {Table} table @param {Book} book */
async function makeHardDeck(table, { assignment, hard }) {
  const { rows, languages } = assignment.deck;
  // One word alone makes no game, so what it was mistaken for comes with it.
  const numbers =
    hard.length > 1
      ? hard.slice(0, HARDEST).map(({ row }) => row)
      : [hard[0].row, ...hard[0].mistakenFor];
  const title = words.classroom.hardDeck(clipped(nameOfAssignment(assignment), LIMITS.title));
  const deck = makeDeck(
    title,
    numbers.map((number) => rows[number - 1]),
    languages,
  );
  if (await addDeck(deck)) table.open("decks", { deck });
  else say(words.common.unchanged);
}

/** @param {Table} table @param {Book} book */
function resultsView(table, book) {
  const said = words.classroom;
  const { assignment, schoolClass, register, hard } = book;
  const pupils = pupilsView(book, (pupil) => showAttempts(assignment.keys.id, pupil.id));
  const hardDeck = row(button(said.makeHardDeck, () => makeHardDeck(table, book)));
  return html`<div class="printed stored">
    ${section(countText(schoolClass, register), pupils)}
    ${hard.length > 0 ? section(said.hardWords, hardWordsView(assignment.deck, hard), hardDeck) : nothing}
  </div>`;
}

/** @param {Book} book @param {boolean} isOpen */
function pupilsLinkView({ assignment, payload }, isOpen) {
  const said = words.classroom;
  const link = pupilsLink(assignment, payload);
  const content = [
    linkField("class", link),
    link.length > LIMITS.classroomLink
      ? warning(said.tooLong(link.length, LIMITS.classroomLink))
      : nothing,
    isOnlyHere() ? note(said.onlyHere) : nothing,
    qrFigure(link, said.links.class) ?? note(said.noCode),
    switchButton(said.inHiragana, Boolean(assignment.isInHiragana), (isInHiragana) =>
      changeAssignment(assignment.keys.id, () => ({ isInHiragana })),
    ),
  ];
  return fold(said.links.class, content, isOpen);
}

/** @param {Table} table @param {Book} book */
function teachersLinkView(table, { assignment, payload }) {
  const said = words.classroom;
  return fold(said.otherDevice, [
    html`<p>${assignment.terms.relay ? said.linkBringsHeld : said.linkBringsWork}</p>`,
    linkField("teacher", teachersLink(assignment, payload)),
    note(said.keepFromPupils),
    row(button(said.backUp, () => table.open("backup"))),
  ]);
}

/** @param {Book} book @param {boolean} isClosed */
function closingView({ assignment }, isClosed) {
  const said = words.classroom;
  if (!assignment.terms.relay) return nothing;
  const waiting = notices.get(assignment.keys.id);
  const isOn = waiting ? waiting.notice === "closed" : isClosed;
  return [
    switchButton(said.close, isOn, (next) => setClosed(assignment, next)),
    waiting ? note(said.notYetTold) : isOn ? note(said.closedNote) : nothing,
  ];
}

/**
 * @param {Table} table
 * @param {string} id
 * @param {{ isCollecting?: boolean }} [how] She has come for the results, and not to hand it out.
 */
export function showAssignment(table, id, { isCollecting = false } = {}) {
  const listening = new Listening();
  const pasteView = pasteBox(id);
  // Settled once, so that nothing moves when the first hand-in comes.
  let isHandingOut = false;

  openLiveScreen(() => readBook(id), {
    kind: "gradebook",
    mark: `teacher=${id.slice(0, MARK_DIGITS)}`,
    started(book) {
      const { register } = book;
      isHandingOut = !isCollecting && handedIn(register).length + register.doubts.length === 0;
      const stops = [listening.start(book), notices.onChange(redrawScreen)];
      return () => stops.map((stop) => stop?.());
    },
    title: ({ assignment }) => nameOfAssignment(assignment),
    content(book) {
      const said = words.classroom;
      const { assignment, schoolClass } = book;
      const { relay } = assignment.terms;
      const byHand = [entry(said.scan, said.scanDetail, () => scanCodes(id)), pasteView()];
      const about = [
        nameOfClass(schoolClass),
        dayText(assignment.at),
        said.wordCount(assignment.terms.count),
      ];
      const mended = () => {
        isHandingOut = true;
        say(said.mended);
      };
      return [
        html`<p class="note printed">${about.join(words.dot)}</p>`,
        isHandingOut ? pupilsLinkView(book, true) : nothing,
        relay ? listening.view(book) : byHand,
        doubtsView(book),
        html`${guard([book], () => resultsView(table, book))}`,
        relay ? byHand : nothing,
        closingView(book, listening.isClosed(book)),
        entry(said.edit, said.editDetail, () => editAssignment(id, mended)),
        isHandingOut ? nothing : pupilsLinkView(book, false),
        teachersLinkView(table, book),
      ];
    },
    actions: (book) => [
      button(words.classroom.project, () => table.open("classroom", { lesson: id }), "primary"),
      button(words.classroom.exportCsv, () => exportCsv(book)),
      button(words.classroom.print, () => print()),
    ],
  });
}
