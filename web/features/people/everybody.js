import { html } from "lit-html";
import { beltOf } from "../../household/belts.js";
import { everyone, people, shownName } from "../../household/people.js";
import { faceOf, openNewPerson } from "../../household/who/index.js";
import { button, note } from "../../ui/controls.js";
import { openScreen, redrawScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { openPerson } from "./person.js";
import "./people.css";

/** @import { Person } from "../../household/people.js" */

/** @param {Person} person */
function detailsOf({ id, age }) {
  const belt = beltOf(id);
  const details = [age && words.setup.ages[age], belt && words.dojo.belt(levelName(belt))];
  return details.filter(Boolean).join(words.dot);
}

/** @param {Person} person */
const row = (person) =>
  html`<li><button type="button" class="entry pictured" data-person=${person.id} @click=${() => openPerson(person.id)}>${faceOf(person)}<span>${shownName(person)}<small>${detailsOf(person)}</small></span></button></li>`;

export function openEverybody() {
  openScreen({
    kind: "people",
    mark: "people",
    title: () => words.people.title,
    content: () => [
      html`<ul class="everybody">${everyone().map(row)}</ul>`,
      note(words.people.hint),
    ],
    actions: () => button(words.people.someoneNew, () => openNewPerson(redrawScreen)),
    closed: people.onChange(redrawScreen),
  });
}
