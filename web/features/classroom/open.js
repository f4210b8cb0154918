// The ways in: the three links, and the list behind the menu's tile.
import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { findDeck, sidesOf, titleOf } from "../../household/decks/index.js";
import { fromBase32 } from "../../platform/base32.js";
import { dateOf } from "../../platform/dates.js";
import { chosenLanguage } from "../../platform/preferences.js";
import { button, entry, note, section } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { showNotice } from "../../ui/notice.js";
import { closeScreens, openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { dateText } from "../../words/phrases.js";
import { fromCode } from "./code.js";
import { isFor, keysOf } from "./envelope.js";
import { paperOf } from "./marking.js";
import { hostDoor, waitAtDoor } from "./pupil/door.js";
import { allWork, atDesk, workOf } from "./pupil/homework.js";
import { openWork, showJoin, standingOf } from "./pupil/join.js";
import { hostTask } from "./pupil/play.js";
import { MARK_DIGITS, showAssignment } from "./teacher/screen.js";
import { allAssignments } from "./teacher/storage.js";
import { termsOfCode } from "./terms.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Door } from "./pupil/door.js" */
/** @import { Task } from "./pupil/play.js" */

/** @param {keyof typeof words.classroom.linkErrors} error */
const refuse = (error) => void showNotice(() => words.classroom.linkErrors[error]);

/** What a link sets, or else nothing, having said why. @param {Table} table @param {string} code */
async function readAssignment({ game }, code) {
  const read = termsOfCode(code);
  if (read.error) return refuse(read.error);
  const deck = /** @type {Deck | null} */ (
    game.deck?.id === read.terms.deck ? game.deck : await findDeck(read.terms.deck)
  );
  return deck && paperOf(Engine, read.terms, sidesOf(deck)) ? { ...read, deck } : refuse("cut");
}

/** @param {Table} table @param {string} code @param {boolean} [isReload] */
async function openAsPupil(table, code, isReload) {
  const read = await readAssignment(table, code);
  if (!read) return;
  const work = isReload ? workOf(atDesk.get()) : undefined;
  if (work?.teacher === read.key) return openWork(table, read.deck, work);
  atDesk.set("");
  const assignment = { teacher: read.key, terms: read.terms };
  if (!(await waitAtDoor(table, read.deck, assignment))) return;
  // The link has the teacher's language, which a reader of hiragana cannot read.
  if (chosenLanguage.get() === "ja-Hira") await table.switchLanguage("ja-Hira");
  showJoin(table, read.deck, assignment);
}

/** @param {Table} table @param {string} code Or the start of an id, after a reload. */
async function openAsTeacher(table, code) {
  const all = await allAssignments();
  const marked = all.find(({ keys }) => keys.id.slice(0, MARK_DIGITS) === code);
  if (marked) return showAssignment(table, marked);
  if (code.length === MARK_DIGITS) return refuse("elsewhere");
  const read = await readAssignment(table, code);
  if (!read) return;
  const keys = keysOf(fromBase32(read.key));
  const kept = all.find((assignment) => assignment.keys.id === keys.id);
  const { terms, deck } = read;
  return showAssignment(table, kept ?? { keys, terms, deck, at: Date.now(), classList: "" }, {
    isNew: !kept,
    hasLink: true,
  });
}

/** @param {Table} table @param {string} code */
async function openHandIn(table, code) {
  const read = fromCode(code);
  if (read.error) return refuse(read.error);
  const assignment = (await allAssignments()).find(({ keys }) => isFor(read.bytes, keys.id));
  return assignment ? showAssignment(table, assignment, { handIn: code }) : refuse("elsewhere");
}

/**
 * @param {Table} table
 * @param {import("../../platform/address.js").Address} address
 */
export function openAddress(table, { names, fragment, isReload }) {
  closeScreens();
  if (fragment.has("class") || names.includes("class")) {
    return openAsPupil(table, fragment.get("class") ?? "", isReload);
  }
  // This takes the teacher's secret out of the address bar, which a projector shows too.
  table.forgetLink();
  const handIn = fragment.get("handin");
  return handIn === null
    ? openAsTeacher(table, fragment.get("teacher") ?? "")
    : openHandIn(table, handIn);
}

/** @param {Table} table @param {import("./pupil/homework.js").Work} work */
async function openKeptWork(table, work) {
  const deck = await findDeck(work.terms.deck);
  return deck ? openWork(table, deck, work) : refuse("cut");
}

/** @param {Table} table */
export function showClasses(table) {
  const assignments = new Loaded(allAssignments);
  /** @param {string} heading @param {unknown[]} entries */
  const list = (heading, entries) =>
    entries.length > 0 ? section(heading, html`<div class="stored">${entries}</div>`) : nothing;
  /** @param {import("./pupil/homework.js").Work} work */
  const workEntry = (work) =>
    entry(work.title, [work.name, standingOf(work)].join(words.dot), () =>
      openKeptWork(table, work),
    );
  /** @param {import("./teacher/storage.js").Assignment} set */
  const setEntry = (set) =>
    entry(titleOf(set.deck), dateText(dateOf(set.at)), () => showAssignment(table, set));
  openScreen({
    kind: "classroom",
    title: () => words.classroom.title,
    shown: assignments.reload,
    content: () => [
      list(words.classroom.yourWork, allWork().toReversed().map(workEntry)),
      assignments.view((all) => list(words.classroom.yourAssignments, all.map(setEntry))),
      note(words.classroom.about),
    ],
    actions: () => button(words.classroom.chooseDeck, () => table.open("decks"), "primary"),
  });
}

/** @param {Table} table @param {Task | Door} activity */
function hostOf(table, activity) {
  const deck = /** @type {Deck} */ (table.game.deck);
  if ("assignment" in activity) {
    return hostDoor(table, activity, () => {
      const work = workOf(atDesk.get());
      if (work?.teacher === activity.assignment.teacher) openWork(table, deck, work);
      else showJoin(table, deck, activity.assignment);
    });
  }
  return hostTask(table, activity, () => {
    const work = workOf(activity.pupil);
    if (work) openWork(table, deck, work, false);
    else showClasses(table);
  });
}

/** @type {NonNullable<import("../../table/index.js").Hooks["host"]>} */
export function host(table, activity) {
  const hosting = hostOf(table, /** @type {Task | Door} */ (activity));
  document.body.classList.add("class-work");
  return {
    ...hosting,
    leave(next) {
      hosting.leave?.(next);
      document.body.classList.remove("class-work");
    },
  };
}
