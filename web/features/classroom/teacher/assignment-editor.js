// Changing an assignment after it is set: its name, its class and its words. Or deleting it.
import { html, nothing } from "lit-html";
import { assignments } from "../../../household/classes/index.js";
import { isBuiltIn, isTooLong, tidy } from "../../../household/decks/index.js";
import { cleanName } from "../../../household/names.js";
import { button, note, section } from "../../../ui/controls.js";
import { confirmThen } from "../../../ui/lists.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { selectField, textField, valueIn } from "../fields.js";
import { NO_CLASS, readClasses } from "../gradebook/books.js";
import {
  changeAssignment,
  deleteAssignment,
  forgetAssignment,
  moveAssignment,
} from "../gradebook/changes.js";
import { nameOfAssignment, nameOfClass } from "../gradebook/phrases.js";
import { withRowsMended } from "../gradebook/setting.js";
import { LIMITS } from "../limits.js";
import { openLiveScreen } from "../live-screen.js";
import { rowsOf } from "../paper.js";
import { editClass } from "./class-editor.js";

/** @import { Assignment } from "../../../household/classes/index.js" */
/** @import { Row } from "../../../household/decks/index.js" */

/** @param {Assignment} assignment @param {Map<number, Row>} changes By index. */
function wordFields({ deck, terms }, changes) {
  const said = words.classroom;
  const fields = rowsOf(terms).flatMap((number) =>
    deck.rows[number - 1].map((side, column) => {
      /** @param {Event} event */
      function type(event) {
        const row = /** @type {Row} */ ([...(changes.get(number - 1) ?? deck.rows[number - 1])]);
        row[column] = tidy(valueIn(event));
        if (`${row}` === `${deck.rows[number - 1]}`) changes.delete(number - 1);
        else changes.set(number - 1, row);
      }
      return html`<textarea rows="1" aria-label=${said.sideOfRow(number, column)} .defaultValue=${side} @input=${type}></textarea>`;
    }),
  );
  return section(said.mend, note(said.mendNote), html`<div class="word-fields">${fields}</div>`);
}

/** @param {Assignment} assignment */
function deletingView(assignment) {
  const said = words.classroom;
  const { keys, terms } = assignment;
  /** @type {(label: string, question: string, act: () => unknown) => unknown} */
  const asking = (label, question, act) =>
    button(label, () => confirmThen(question, said.remove, act), "quiet");
  return [
    asking(said.delete, said.deleteAsk + (terms.relay ? said.deleteTells : ""), () =>
      deleteAssignment(assignment),
    ),
    terms.relay ? asking(said.forget, said.forgetAsk, () => forgetAssignment(keys.id)) : nothing,
  ];
}

/**
 * @param {string} id
 * @param {() => unknown} mended Called if its words change, and so its link.
 */
export function editAssignment(id, mended) {
  /** Only what she has touched. @type {{ name?: string, classId?: string }} */
  const draft = {};
  /** @type {Map<number, Row>} */
  const changes = new Map();

  async function read() {
    const [assignment, all] = await Promise.all([assignments.get(id), readClasses()]);
    const named = all.map(({ schoolClass }) => schoolClass).filter((one) => one !== NO_CLASS);
    return assignment ? { assignment, named } : null;
  }

  /** @param {Assignment} assignment */
  async function save(assignment) {
    const said = words.classroom;
    const sides = /** @type {string[]} */ ([...changes.values()].flat());
    if (sides.some((side) => !side || isTooLong(side))) return say(said.badWord);
    if (changes.size > 0 && !withRowsMended(assignment, changes)) return say(said.badWords);
    const { name, classId = assignment.classId } = draft;
    if (classId !== assignment.classId) {
      const isMoved = await moveAssignment(assignment, classId).then(
        () => true,
        () => false,
      );
      if (!isMoved) return say(words.common.unchanged);
    }
    screen.close();
    changeAssignment(id, (stored) => ({
      name: name === undefined ? stored.name : cleanName(name, LIMITS.title),
      ...(changes.size > 0 && withRowsMended(stored, changes)),
    }));
    if (changes.size > 0) mended();
  }

  const screen = openLiveScreen(read, {
    title: () => words.classroom.edit,
    content({ assignment, named }) {
      const said = words.classroom;
      const offered = assignment.classId ? named : [NO_CLASS, ...named];
      return [
        textField(said.workName, nameOfAssignment(assignment), (name) => (draft.name = name)),
        selectField(
          said.class,
          offered.map((one) => [one.id, nameOfClass(one)]),
          draft.classId ?? assignment.classId,
          (classId) => (draft.classId = classId),
        ),
        button(said.newClass, () => editClass(undefined, (classId) => (draft.classId = classId))),
        isBuiltIn(assignment.deck.id) ? nothing : wordFields(assignment, changes),
        deletingView(assignment),
      ];
    },
    actions: ({ assignment }) => button(words.classroom.save, () => save(assignment), "primary"),
  });
}
