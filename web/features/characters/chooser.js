import { html } from "lit-html";
import { words } from "../../words/language.js";
import { ANIMALS, animal } from "./animals.js";

/** @import { Animal } from "./animals.js" */

/** @param {Animal} id */
export const animalName = (id) => words.characters.animals[id];

/**
 * Pressing the chosen one again chooses none.
 * @param {object} chooser
 * @param {Animal | null} chooser.chosen
 * @param {(id: Animal | null) => unknown} chooser.choose It has the screen drawn again.
 * @param {string} [chooser.label]
 * @param {(Animal | null | undefined)[]} [chooser.taken] By others.
 */
export function animalChooser({ chosen, choose, label = words.characters.animal, taken = [] }) {
  const buttons = ANIMALS.map((id) => {
    const isChosen = id === chosen;
    return html`<button type="button" aria-label=${animalName(id)} aria-pressed=${isChosen} ?disabled=${!isChosen && taken.includes(id)} @click=${() => choose(isChosen ? null : id)}>${animal(id, isChosen ? "glad" : "calm")}</button>`;
  });
  return html`<div class="animal-chooser" role="group" aria-label=${label}>${buttons}</div>`;
}
