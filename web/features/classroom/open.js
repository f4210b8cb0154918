// The ways in: the three links, the screens that a reload opens again, and the menu's tile.
import { assignments, homework } from "../../household/classes/index.js";
import { findDeck } from "../../household/decks/index.js";
import { fromBase32 } from "../../platform/base32.js";
import { chosenLanguage } from "../../platform/preferences.js";
import { showNotice } from "../../ui/notice.js";
import { closeScreens, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { keysOf } from "./envelope.js";
import { takeCode } from "./gradebook/intake.js";
import { outcomeText } from "./gradebook/phrases.js";
import { showHome } from "./home.js";
import { MARK_DIGITS } from "./limits.js";
import { latestOf, roundsOf } from "./paper.js";
import { pupilBeforeReload } from "./pupil/desk.js";
import { enter, showDoor } from "./pupil/door.js";
import { dealDoor } from "./pupil/rounds.js";
import { openTask, taskOfLink } from "./pupil/tasks.js";
import { showAssignment } from "./teacher/assignment-screen.js";
import { showClass } from "./teacher/class-screen.js";
import { showLesson } from "./teacher/lesson.js";
import { termsOfCode } from "./terms.js";

/** @import { Table } from "../../table/index.js" */
/** @import { OpenTask } from "./pupil/tasks.js" */

/** Each is an assignment's id. @typedef {{ task?: string, assignment?: string, lesson?: string }} Subject */

export { kinds } from "./pupil/kinds.js";

/** @param {keyof typeof words.classroom.linkErrors} error */
const refuse = (error) => void showNotice(() => words.classroom.linkErrors[error]);

/** What a link sets, or else nothing, having said why. @param {Table} table @param {string} code */
async function readLink({ game }, code) {
  const read = termsOfCode(code);
  if (read.error) return refuse(read.error);
  const { key, terms } = read;
  const deck = game.deck?.id === terms.deck ? game.deck : await findDeck(terms.deck);
  return deck && roundsOf({ terms, deck }).length > 0
    ? { key, set: { terms, deck } }
    : refuse("cut");
}

/** @param {Table} table @param {OpenTask} task @param {string} [pupil] Who was at work before a reload. */
async function openDoor(table, task, pupil = "") {
  if (!(await dealDoor(table, task))) return;
  const work = homework.get(pupil);
  if (work?.task === task.id) await enter(table, task, work, true);
  else showDoor(table, task);
}

/** @param {Table} table @param {string} code @param {boolean} [isReload] */
async function openAsPupil(table, code, isReload) {
  const pupil = isReload ? pupilBeforeReload() : undefined;
  const read = await readLink(table, code);
  if (!read) return;
  // The link has the teacher's language, which a reader of hiragana cannot read.
  if (chosenLanguage.get() === "ja-Hira") await table.switchLanguage("ja-Hira");
  await openDoor(table, taskOfLink(read.key, read.set), pupil);
}

/** @param {string} start Of its id. @param {(id: string) => unknown} show */
async function openMarked(start, show) {
  const [found] = start.length === MARK_DIGITS ? await assignments.all(start) : [];
  return found ? show(found.keys.id) : refuse("elsewhere");
}

/** It adds to what this device has of the assignment, and replaces none of it. @param {Table} table @param {string} code */
async function openAsTeacher(table, code) {
  const read = await readLink(table, code);
  if (!read) return;
  const [keys, at] = [keysOf(fromBase32(read.key)), Date.now()];
  assignments.update(keys.id, (kept) =>
    kept
      ? { ...kept, ...latestOf(kept, read.set) }
      : { ...read.set, keys, classId: "", name: "", at },
  );
  showAssignment(table, keys.id, { isCollecting: true });
}

/** @param {Table} table @param {string} code */
async function openHandIn(table, code) {
  const taken = await takeCode(code);
  const { assignment, outcome } = taken;
  if (assignment) {
    showAssignment(table, assignment.keys.id, { isCollecting: true });
    say(outcomeText(taken));
  } else if (outcome === "unread") showNotice(() => outcomeText(taken));
  else refuse(outcome === "cut" || outcome === "newer" ? outcome : "elsewhere");
}

/**
 * @param {Table} table
 * @param {import("../../platform/address.js").Address} address
 */
export async function openAddress(table, { names, fragment, isReload }) {
  closeScreens();
  const [handIn, lesson, term] = ["handin", "lesson", "term"].map((name) => fragment.get(name));
  const teacher = fragment.get("teacher") ?? (names.includes("teacher") ? "" : null);
  const isPupils = fragment.has("class") || names.includes("class");
  if (isPupils && !teacher && !lesson)
    return openAsPupil(table, fragment.get("class") ?? "", isReload);
  // This takes the teacher's secret out of the address bar, which a projector shows too.
  table.forgetLink();
  if (handIn !== null) return openHandIn(table, handIn);
  if (lesson !== null) return openMarked(lesson, (id) => showLesson(table, id));
  if (fragment.has("classes")) showHome(table);
  if (term !== null) showClass(table, term);
  if (teacher?.length === MARK_DIGITS) await openMarked(teacher, (id) => showAssignment(table, id));
  else if (teacher !== null) await openAsTeacher(table, teacher);
}

/** @param {Table} table @param {Subject} subject */
export async function openSubject(table, { task, assignment, lesson } = {}) {
  if (assignment) return showAssignment(table, assignment, { isCollecting: true });
  if (lesson) return showLesson(table, lesson);
  if (!task) return showHome(table);
  const opened = await openTask(task);
  return opened ? openDoor(table, opened) : showNotice(() => words.classroom.gone);
}
