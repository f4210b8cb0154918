// Which cards, and how many.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { titleOf } from "../../household/decks/index.js";
import { say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { coverOf, coverView, pickDeck } from "../decks/index.js";
import { valueIn } from "./controls.js";

/** @import { Form } from "./form.js" */

/** Cards that are no deck. @type {Record<string, string[]>} */
const PLAIN_COVERS = {
  cards: ["♠\ufe0e7", "♥\ufe0e7"],
  letters: ["A", "A"],
  pictures: ["🍎", "🍎"],
};

/** @param {Form} form */
function chooseCards(form) {
  const { draft, table } = form;
  pickDeck(table, {
    title: () => words.setup.cards,
    current: draft.deck?.id ?? draft.setup.faces,
    others: /** @type {const} */ (["cards", "letters"]).map((faces) => ({
      id: faces,
      title: words.setup.kinds[faces],
      cover: PLAIN_COVERS[faces],
      choose: () => form.change(() => draft.choose("faces", faces)),
    })),
    take: (deck) =>
      form.change(() => draft.choose("deck", deck.id, deck) || say(words.setup.unplayable)),
  });
}

/** @param {Form} form */
export function cards(form) {
  const { deck, setup } = form.draft;
  const picture = coverView(deck ? coverOf(deck) : PLAIN_COVERS[setup.faces]);
  const title = deck ? titleOf(deck) : words.setup.kinds[setup.faces];
  return html`<fieldset><legend>${words.setup.cards}</legend><button type="button" class="which-cards" @click=${() => chooseCards(form)}>${picture}<b>${title}</b> <small>${words.setup.changeCards}</small></button></fieldset>`;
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
