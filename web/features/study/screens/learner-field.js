import { html } from "lit-html";
import { words } from "../../../words/language.js";
import { cleanName, personNamed } from "../../people/index.js";
import { learner, learners, namesFor } from "../learner.js";

/** Whose progress it is. @param {() => unknown} changed */
export function learnerField(changed) {
  /** @param {{ target: HTMLInputElement }} event */
  function change({ target }) {
    learners.set([...new Set([personNamed(cleanName(target.value)), ...learners.get()])]);
    changed();
  }
  const [name = ""] = namesFor(learner());
  return html`<label class="learner">${words.study.learner}<input list="learners" autocomplete="off" placeholder=${words.status.you} .value=${name} @change=${change}><datalist id="learners">${learners
    .get()
    .flatMap(namesFor)
    .map((used) => html`<option value=${used}></option>`)}</datalist></label>`;
}
