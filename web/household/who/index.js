// The one way to ask who is playing: by face.
import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { addPerson, everyone, isDeviceShared, shownName } from "../people.js";
import { faceOf } from "./faces.js";
import { openNewPerson } from "./new-person.js";

/** @import { Person } from "../people.js" */

export { animalChooser, animalsKnownBy, faceOf } from "./faces.js";
export { nameField, openNewPerson } from "./new-person.js";

/**
 * People's faces, one tap each, for a screen that shows whose things it has.
 * @param {object} chooser
 * @param {(id: string) => unknown} chooser.choose It has the screen drawn again.
 * @param {string[]} [chooser.chosen]
 * @param {Person[]} [chooser.among]
 * @param {string} [chooser.label]
 * @param {boolean} [chooser.canAdd] The last is for someone new.
 */
export function whoChooser({
  choose,
  chosen,
  among = everyone(),
  canAdd,
  label = words.people.who,
}) {
  const faces = among.map((person) => {
    const isChosen = chosen?.includes(person.id);
    return html`<button type="button" aria-pressed=${isChosen ?? nothing} @click=${() => choose(person.id)}>${faceOf(person, isChosen ? "glad" : "calm")}<span>${shownName(person)}</span></button>`;
  });
  const plus = html`<i class="initial" aria-hidden="true">+</i><span>${words.people.someoneNew}</span>`;
  const add = canAdd ? button(plus, () => openNewPerson(choose), "someone-new") : nothing;
  return html`<div class="who-chooser" role="group" aria-label=${label}>${faces}${add}</div>`;
}

/**
 * Always asks.
 * @returns {Promise<string | undefined>} Undefined if it is closed with no answer.
 */
export const askWho = (title = () => words.people.who) =>
  new Promise((resolve) => {
    /** @type {string | undefined} */
    let answer;
    /** @param {string} id */
    function choose(id) {
      answer = id;
      screen.close();
    }
    const screen = openScreen({
      kind: "who",
      title,
      content: () => whoChooser({ choose, canAdd: true }),
      closed: () => resolve(answer),
    });
  });

/** For a game that is about to begin. It asks only on a device that is shared, and makes the first. */
export async function whoPlays(title = () => words.people.who) {
  return isDeviceShared() ? askWho(title) : (everyone()[0] ?? addPerson()).id;
}
