import { html } from "lit-html";
import { BUILT_IN_GROUPS, builtInTitle, loadBuiltIn } from "../../../household/decks/index.js";
import { section } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { sideView } from "../faces/side.js";
import { playDeck } from "./controls.js";

/** @import { Table } from "../../../table/index.js" */

/**
 * @param {Table} table
 * @param {{ id: string, cover: string[] }} listed
 */
function tile(table, { id, cover }) {
  const play = async () => {
    const deck = await loadBuiltIn(id);
    if (deck) playDeck(table, deck);
  };
  const cards = cover.map((side) => html`<i>${sideView(side, "")}</i>`);
  return html`<button type="button" @click=${play}><span class="deck-cover" aria-hidden="true">${cards}</span>${builtInTitle(id)}</button>`;
}

/** The decks that come with the game. Those that only divide others by theme are folded away. @param {Table} table */
export const builtInShelves = (table) =>
  BUILT_IN_GROUPS.map(({ name, decks }) => {
    const heading = words.builtIn.groups[name];
    const tiles = html`<div class="built-in">${decks.map((listed) => tile(table, listed))}</div>`;
    return name === "themes"
      ? html`<details><summary>${heading}</summary>${tiles}</details>`
      : section(heading, tiles);
  });
