import { html } from "lit-html";
import { everyone, people, shownName } from "../../household/people.js";
import { faceOf, openNewPerson } from "../../household/who/index.js";
import { button, note } from "../../ui/controls.js";
import { openScreen, redrawScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { openPerson } from "./person.js";
import "./people.css";

/** @param {import("../../household/people.js").Person} person */
const row = (person) =>
  html`<li><button type="button" class="entry pictured" data-person=${person.id} @click=${() => openPerson(person.id)}>${faceOf(person)}<span>${shownName(person)}<small>${person.age && words.setup.ages[person.age]}</small></span></button></li>`;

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
