// Which cards a game has, as a button that leads to the picker.
import "./cards-button.css";
import { html } from "lit-html";
import { titleOf } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { coverOf, coverView } from "./covers.js";

/** @import { Setup } from "../../../engine/engine.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Table } from "../../../table/index.js" */

/** Cards that are no deck. @type {Record<string, string[]>} */
const PLAIN_COVERS = {
  cards: ["♠\ufe0e7", "♥\ufe0e7"],
  letters: ["A", "A"],
  pictures: ["🍎", "🍎"],
};

/**
 * @param {Table} table
 * @param {Setup["faces"]} faces
 * @param {Deck | undefined} deck
 * @param {(option: "faces" | "deck", value: string, deck?: Deck) => unknown} choose
 */
export function cardsButton(table, faces, deck, choose) {
  const { cards, kinds, changeCards } = words.setup;
  const pick = async () =>
    (await import("./screen.js")).openPicker(table, {
      title: () => cards,
      current: deck?.id ?? faces,
      others: /** @type {const} */ (["cards", "letters"]).map((plain) => ({
        id: plain,
        title: kinds[plain],
        cover: PLAIN_COVERS[plain],
        choose: () => choose("faces", plain),
      })),
      take: (chosen) => choose("deck", chosen.id, chosen),
    });
  const cover = coverView(deck ? coverOf(deck) : PLAIN_COVERS[faces]);
  return html`<button type="button" class="cards-button" @click=${pick}>${cover}<b>${deck ? titleOf(deck) : kinds[faces]}</b> <small>${changeCards}</small></button>`;
}
