import { html } from "lit-html";
import { animal } from "../../ui/portraits/animals.js";
import { words } from "../../words/language.js";
import { ANIMALS, shownName } from "../people.js";
import "./who.css";

/** @import { Mood } from "../../ui/portraits/expressions.js" */
/** @import { Animal, Person } from "../people.js" */

/**
 * Their animal, or else their initial.
 * @param {Pick<Person, "name" | "animal">} person
 * @param {Mood} [mood]
 */
export function faceOf(person, mood) {
  if (person.animal) return animal(person.animal, mood);
  const [initial] = new Intl.Segmenter().segment(person.name || shownName(person));
  return html`<i class="initial" aria-hidden="true">${initial.segment}</i>`;
}

/**
 * Pressing the chosen one again chooses none.
 * @param {object} chooser
 * @param {Animal | null} chooser.chosen
 * @param {(id: Animal | null) => unknown} chooser.choose It has the screen drawn again.
 * @param {string} [chooser.label]
 * @param {(Animal | null | undefined)[]} [chooser.taken] By others.
 */
export function animalChooser({ chosen, choose, label = words.people.animal, taken = [] }) {
  const buttons = ANIMALS.map((id) => {
    const isChosen = id === chosen;
    return html`<button type="button" aria-label=${words.animals[id]} aria-pressed=${isChosen} ?disabled=${!isChosen && taken.includes(id)} @click=${() => choose(isChosen ? null : id)}>${animal(id, isChosen ? "glad" : "calm")}</button>`;
  });
  return html`<div class="animal-chooser" role="group" aria-label=${label}>${buttons}</div>`;
}

/** Those that nobody else may take: a child who cannot read, or anyone with no name, is known by hers. @param {Person[]} all */
export const animalsKnownBy = (all) =>
  all.filter(({ name, age }) => !name || age === "small-child").map(({ animal }) => animal);
