// Whose progress it is.
import { html } from "lit-html";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { cleanName, idsOf, nameOf, personNamed } from "../../people/index.js";
import { everyone, learner, learners } from "../learner.js";

/**
 * A button for each person, and a field for a newcomer.
 * @param {string[]} people
 * @param {() => unknown} chosen
 */
export function whoView(people, chosen) {
  /** @param {string} person */
  function choose(person) {
    learners.set([person]);
    chosen();
  }
  /** @param {{ target: HTMLInputElement }} event */
  function add({ target }) {
    const name = cleanName(target.value);
    target.value = "";
    if (name) choose(personNamed(name));
  }
  const { who, newcomer } = words.study;
  const buttons = people.map(
    (person) =>
      html`<button type="button" aria-pressed=${idsOf(person).includes(learner())} @click=${() => choose(person)}>${nameOf(person) || words.status.you}</button>`,
  );
  return html`<div class="choices who" role="group" aria-label=${who}>${buttons}<input autocomplete="off" aria-label=${newcomer} placeholder=${newcomer} @change=${add}></div>`;
}

/**
 * Asks only where there are several.
 * @param {(wasAsked?: true) => unknown} goOn
 */
export async function askWho(goOn) {
  const people = await everyone();
  if (people.length < 2) return goOn();
  openScreen({
    kind: "study",
    title: () => words.study.who,
    content: () => whoView(people, () => goOn(true)),
  });
}
