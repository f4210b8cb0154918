// The screen on which someone gives a name or picks an animal.
import { html } from "lit-html";
import { onEnter } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { animalChooser, isAnimal } from "../characters/index.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../people/index.js";
import { LONGEST_NAME } from "./protocol/messages.js";

/** @import { Who } from "./storage.js" */

/**
 * @param {object} asking
 * @param {() => string} asking.title
 * @param {() => string} asking.button
 * @param {Who} asking.from
 * @param {string[]} [asking.taken] Animals.
 * @param {(who: Who) => unknown} asking.answered
 * @param {() => unknown} [asking.footnote]
 * @param {() => void} [asking.closed]
 */
export function askWho({ title, button, from, taken, answered, footnote, closed }) {
  let { name, animal } = from;

  function answer() {
    if (isTooLong(name) || cleanName(name).length > LONGEST_NAME)
      return screen.say(words.room.nameTooLong(MOST_CHARACTERS));
    screen.close();
    answered({ name: cleanName(name), animal });
  }

  /** @param {string | null} chosen */
  function choose(chosen) {
    animal = chosen ?? "";
    screen.redraw();
  }

  /** @param {{ target: HTMLInputElement }} event */
  function type({ target }) {
    name = target.value;
  }

  const screen = openScreen({
    kind: "room who",
    staysOpen: true,
    title,
    content: () => [
      html`<p>${words.room.pickAnimal}</p>`,
      animalChooser({
        chosen: isAnimal(animal) ? animal : null,
        choose,
        taken: taken?.filter(isAnimal),
      }),
      html`<label class="room-field">${words.room.name}<input type="text" autocomplete="nickname" enterkeyhint="go" .value=${name} @input=${type} @keydown=${onEnter(answer)}></label>`,
      footnote?.(),
    ],
    actions: () =>
      html`<button type="button" class="primary" data-room-join @click=${answer}>${button()}</button>`,
    closed,
  });
}
