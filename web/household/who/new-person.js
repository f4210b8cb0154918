import { html } from "lit-html";
import { button, onEnter } from "../../ui/controls.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../names.js";
import { addPerson, everyone, personCalled } from "../people.js";
import { animalChooser, animalsKnownBy } from "./faces.js";

/** @import { Animal } from "../people.js" */

/**
 * @param {string} typed
 * @param {(typed: string) => void} type
 * @param {() => unknown} submit
 */
export const nameField = (typed, type, submit) =>
  html`<label class="name-field">${words.people.name}<input autocomplete="off" dir="auto" .value=${typed} @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => type(target.value)} @keydown=${onEnter(submit)}></label>`;

/** @param {(id: string) => unknown} added Called once this screen has closed. */
export function openNewPerson(added) {
  /** @type {{ typed: string, animal: Animal | null }} */
  const draft = { typed: "", animal: null };

  function submit() {
    const { people } = words;
    const name = cleanName(draft.typed);
    if (!name && !draft.animal) return say(people.needsNameOrAnimal);
    if (isTooLong(draft.typed)) return say(people.tooLong(MOST_CHARACTERS));
    if (name && personCalled(name)) return say(people.isHere(name));
    const { id } = addPerson({ name, animal: draft.animal });
    screen.close();
    added(id);
  }

  /** @param {Animal | null} animal */
  function choose(animal) {
    draft.animal = animal;
    screen.redraw();
  }

  const screen = openScreen({
    kind: "who",
    title: () => words.people.someoneNew,
    content: () => [
      nameField(draft.typed, (typed) => (draft.typed = typed), submit),
      animalChooser({
        chosen: draft.animal,
        choose,
        taken: animalsKnownBy(everyone()),
      }),
    ],
    actions: () => button(words.people.add, submit, "primary"),
    staysOpen: true,
  });
}
