import { html } from "lit-html";
import { words } from "../../words/language.js";
import { isolated } from "../../words/phrases.js";
import "./name-chips.css";

const MOST_OFFERED = 8;

/**
 * People's names, one tap each.
 * @param {string[]} names The latest first. An empty one is whoever plays unnamed.
 * @param {string[]} chosen
 * @param {(name: string) => unknown} choose
 */
export function nameChips(names, chosen, choose) {
  const chips = names
    .slice(0, MOST_OFFERED)
    .map(
      (name) =>
        html`<button type="button" aria-pressed=${chosen.includes(name)} @click=${() => choose(name)}>${isolated(name) || words.status.you}</button>`,
    );
  return html`<div class="name-chips" role="group" aria-label=${words.setup.namesUsed}>${chips}</div>`;
}
