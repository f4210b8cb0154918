// The teacher's table for one assignment, with its links.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { addDeck, makeDeck, payloadOf, sidesOf, titleOf } from "../../../household/decks/index.js";
import { isOnlyHere } from "../../../platform/address.js";
import { dateOf } from "../../../platform/dates.js";
import { hostOf } from "../../../platform/relay-address.js";
import { button, note, section, switchButton } from "../../../ui/controls.js";
import { saveFile } from "../../../ui/files.js";
import { confirmThen } from "../../../ui/lists.js";
import { showNotice } from "../../../ui/notice.js";
import { qrFigure } from "../../../ui/qr.js";
import { relayTrouble } from "../../../ui/relay-choice.js";
import { openScreen, redrawScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { LIMITS } from "../limits.js";
import { linkField, linkWithDeck } from "../links.js";
import { paperOf } from "../marking.js";
import { codeOfTerms } from "../terms.js";
import { Desk } from "./desk.js";
import { showLesson } from "./lesson.js";
import { outcomeText, pasteBox } from "./paste-box.js";
import { hardWordsView, pupilsView } from "./results.js";
import { handedIn, hardWords, linesOf, readClassList } from "./summary.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Assignment } from "./storage.js" */

const HARDEST = 12;
/** So much of an assignment's id stays in the address, for a reload. */
export const MARK_DIGITS = 8;

/** Hand-ins come in bursts, and a long table takes time to draw. */
let isDrawDue = false;
async function redrawSoon() {
  if (isDrawDue) return;
  isDrawDue = true;
  await new Promise(requestAnimationFrame);
  isDrawDue = false;
  redrawScreen();
}

/**
 * @param {string} text
 * @param {(text: string) => unknown} change
 */
export function classListField(text, change) {
  const said = words.classroom;
  /** @param {{ target: HTMLTextAreaElement }} event */
  function input({ target: { value } }) {
    const fits = value.length <= LIMITS.text && readClassList(value).length <= LIMITS.pupils;
    say(fits ? nothing : said.listTooLong(LIMITS.pupils));
    if (fits) change(value);
  }
  return html`<label class="field">${said.classList}<textarea rows="3" placeholder=${said.classListHint} .defaultValue=${text} @input=${input}></textarea></label>`;
}

/** @param {Desk} desk */
function resultsOf({ book: { entries }, assignment: { classList, terms, deck } }) {
  const lines = linesOf(readClassList(classList), entries);
  return { lines, hard: hardWords(entries), count: terms.count, rows: deck.rows };
}

/** @param {Desk} desk */
function relayView({ post, assignment: { terms } }) {
  const status = post?.status();
  if (!status) return nothing;
  const isWell = status === "online" || status === "connecting";
  const text = isWell
    ? words.classroom.listening(hostOf(terms.relay))
    : relayTrouble(status, terms.relay);
  return html`<p class=${isWell ? "note" : "grave"} role="status">${text}</p>`;
}

/** @param {Desk} desk */
async function exportCsv(desk) {
  const { csvOf } = await import("./csv.js");
  const text = csvOf(resultsOf(desk), words.classroom.csv);
  saveFile(new File([text], `class-${dateOf(desk.assignment.at)}.csv`, { type: "text/csv" }));
}

/** @param {Table} table @param {Desk} desk */
async function makeHardDeck(table, { book, assignment: { deck } }) {
  const hard = hardWords(book.entries).slice(0, HARDEST);
  // One word alone makes no game, so what it was mistaken for comes with it.
  const numbers =
    hard.length > 1 ? hard.map(({ row }) => row) : [hard[0].row, ...hard[0].mistakenFor];
  const rows = numbers.map((row) => deck.rows[row - 1]);
  const title = words.classroom.hardDeck([...titleOf(deck)].slice(0, 50).join(""));
  const made = makeDeck(title, rows, deck.languages);
  if (await addDeck(made)) table.open("decks", { deck: made });
  else say(words.common.unchanged);
}

/** @param {Table} table @param {Desk} desk */
function resultsView(table, desk) {
  const said = words.classroom;
  const { lines, hard } = resultsOf(desk);
  const count = handedIn(desk.book.entries).length;
  // With no class list, as on her other devices, nobody knows how many are to come.
  const all = desk.assignment.classList.trim() ? lines.length : 0;
  const hardDeck = html`<div class="button-row">${button(said.makeHardDeck, () => makeHardDeck(table, desk))}</div>`;
  return html`<div class="printed stored">${[
    section(
      count + all > 0 ? said.handedIn(count, all) : said.noneHandedIn,
      pupilsView(desk, lines),
    ),
    hard.length > 0
      ? section(said.hardWords, hardWordsView(desk.assignment.deck, hard), hardDeck)
      : nothing,
  ]}</div>`;
}

/**
 * @param {Table} table
 * @param {Assignment} assignment
 * @param {{ isNew?: boolean, hasLink?: boolean, handIn?: string }} [options] `hasLink` if she came by
 * her own link. `handIn` is a code to take at once.
 */
export async function showAssignment(table, assignment, { isNew, hasLink, handIn } = {}) {
  const { keys, terms, deck } = assignment;
  const paper = paperOf(Engine, terms, sidesOf(deck));
  if (!paper) return showNotice(() => words.classroom.linkErrors.cut);
  const desk = new Desk(assignment, paper, redrawSoon);
  if (isNew) await desk.change({});
  const [payload] = await Promise.all([payloadOf(deck), desk.open()]);
  const pupilsLink = () =>
    linkWithDeck("class", codeOfTerms(keys.id, terms), payload, desk.assignment.isInHiragana);
  const own = linkWithDeck("teacher", codeOfTerms(keys.secret, terms), payload);
  const pasteView = pasteBox(desk, redrawSoon);
  const teach = () => showLesson(desk, pupilsLink(), () => relayView(desk));

  async function remove() {
    await desk.delete();
    screen.close();
  }
  function content() {
    const said = words.classroom;
    const isHandingOut = !hasLink && handedIn(desk.book.entries).length === 0;
    const pupils = pupilsLink();
    const hiragana = switchButton(said.inHiragana, !!desk.assignment.isInHiragana, (isInHiragana) =>
      desk.change({ isInHiragana }),
    );
    const deleteAsk = said.deleteAsk + (terms.relay ? said.deletesFromRelay : "");
    const links = [
      html`<details ?open=${isHandingOut}><summary>${said.links.class}</summary>${linkField("class", pupils)}${isOnlyHere() ? note(words.room.onlyHere) : nothing}${qrFigure(pupils, said.links.class) ?? note(said.noCode)}${hiragana}</details>`,
      html`<details><summary>${said.ownLink}</summary>${note(said.keepYourLink)}${linkField("teacher", own)}</details>`,
    ];
    return [
      desk.isUnsaved ? html`<p class="grave">${said.notSaved}</p>` : nothing,
      isHandingOut ? links : nothing,
      terms.relay ? relayView(desk) : pasteView(),
      resultsView(table, desk),
      terms.relay ? pasteView() : nothing,
      isHandingOut ? nothing : links,
      html`<details><summary>${said.editClassList}</summary>${classListField(desk.assignment.classList, (classList) => desk.change({ classList }))}</details>`,
      html`<div class="stored">${button(said.delete, () => confirmThen(deleteAsk, said.remove, remove), "quiet")}</div>`,
    ];
  }
  const screen = openScreen({
    kind: "classroom gradebook",
    mark: `teacher=${keys.id.slice(0, MARK_DIGITS)}`,
    staysOpen: true,
    title: () => titleOf(deck),
    content,
    actions: () => [
      terms.relay ? button(words.classroom.lesson, teach, "primary") : nothing,
      button(words.classroom.exportCsv, () => exportCsv(desk)),
      button(words.classroom.print, () => print()),
    ],
    closed() {
      desk.close();
      removeEventListener("focus", desk.reload);
    },
  });
  addEventListener("focus", desk.reload);
  if (handIn) say(outcomeText(await desk.takeCode(handIn)));
  else if (assignment.lesson) teach();
}
