// A class's name and list, new or changed.
import { nothing } from "lit-html";
import { cleanName } from "../../../household/names.js";
import { button } from "../../../ui/controls.js";
import { confirmThen } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { textField } from "../fields.js";
import { addClass, changeClass, deleteClass, reviseList } from "../gradebook/changes.js";
import { LIMITS } from "../limits.js";
import { ListField } from "./list-field.js";

/** @import { Class } from "../../../household/classes/index.js" */

/**
 * @param {Class} [before] Left out for a new one.
 * @param {(id: string) => unknown} [added]
 */
export function editClass(before, added = () => {}) {
  const list = new ListField(before?.pupils);
  let typed = before?.name ?? "";

  async function save() {
    const name = cleanName(typed, LIMITS.title);
    if (!name) return say(words.classroom.classNameNeeded);
    const pupils = await list.pupils();
    if (!pupils || !screen.isOpen) return;
    if (!before) {
      added(addClass(name, pupils));
      return screen.close();
    }
    // What she left alone here may have been changed in another tab.
    if (name !== before.name) changeClass(before.id, () => ({ name }));
    await reviseList(before.id, before.pupils, pupils).then(screen.close, () =>
      say(words.common.unchanged),
    );
  }

  /** @param {string} id */
  function deleteButton(id) {
    const said = words.classroom;
    const remove = () => deleteClass(id).then(screen.close);
    return button(
      said.deleteClass,
      () => confirmThen(said.deleteClassAsk, said.remove, remove),
      "grave",
    );
  }

  const screen = openScreen({
    kind: "classroom",
    staysOpen: true,
    title: () => (before ? words.classroom.editClass : words.classroom.newClass),
    content() {
      const said = words.classroom;
      const type = (/** @type {string} */ text) => (typed = text);
      return [
        textField(said.className, before?.name ?? "", type, { hint: said.classNameHint }),
        list.view(),
      ];
    },
    actions: () => [
      button(words.classroom.save, save, "primary"),
      before ? deleteButton(before.id) : nothing,
    ],
  });
}
