// Which cards, and how many.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { cardsButton } from "../decks/index.js";
import { valueIn } from "./controls.js";

/** @import { Form } from "./form.js" */

/** @param {Form} form */
export function cards(form) {
  const { draft, table } = form;
  const button = cardsButton(table, draft.setup.faces, draft.deck, (...choice) =>
    form.change(() => draft.choose(...choice) || say(words.setup.unplayable)),
  );
  return html`<fieldset><legend>${words.setup.cards}</legend>${button}</fieldset>`;
}

/** @param {Form} form */
export function size(form) {
  const { draft } = form;
  const { setup } = words;
  const sizes = draft.valuesOf("cards");
  const current = sizes.indexOf(draft.setup.cards);
  const text = setup.cardCount(draft.setup.cards);
  /** @param {number} index */
  const resize = (index) =>
    index in sizes && form.change(() => draft.choose("cards", sizes[index]));
  /** @type {(by: number, label: string, sign: string) => unknown} */
  const stepper = (by, label, sign) =>
    html`<button type="button" data-repeats aria-label=${label} @click=${() => resize(current + by)}>${sign}</button>`;
  const slider = html`<input type="range" max=${sizes.length - 1} aria-label=${setup.size} aria-valuetext=${text} .value=${live(`${current}`)} @input=${(/** @type {Event} */ event) => resize(Number(valueIn(event)))}>`;
  return html`<fieldset><legend>${setup.size} <output>${text}</output></legend><div class="size">${stepper(-1, setup.fewer, "−")}${slider}${stepper(1, setup.more, "+")}</div></fieldset>`;
}
