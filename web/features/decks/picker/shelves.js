// Decks to choose from, as tiles. The picker and the library show the same shelves.
import { html, nothing } from "lit-html";
import { BUILT_IN_GROUPS, builtInTitle, loadBuiltIn } from "../../../household/decks/index.js";
import { section } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { coverView } from "./covers.js";

/** @import { Deck } from "../../../household/decks/index.js" */

/** @typedef {{ id: string, title: string, cover: string[], choose: () => unknown }} Tile */

/**
 * @param {Tile[]} tiles
 * @param {string} [current] The id of the one in use.
 */
export const shelfView = (tiles, current) =>
  html`<div class="cover-shelf">${tiles.map(
    ({ id, title, cover, choose }) =>
      html`<button type="button" aria-current=${id === current || nothing} @click=${() => choose()}>${coverView(cover)}<span><bdi translate="no">${title}</bdi></span></button>`,
  )}</div>`;

/**
 * @param {(deck: Deck) => unknown} take
 * @param {{ current?: string, hidden?: Set<string> }} ids
 */
export const builtInShelves = (take, { current, hidden } = {}) =>
  BUILT_IN_GROUPS.map(({ name, decks, isFolded }) => {
    const tiles = decks
      .filter(({ id }) => !hidden?.has(id))
      .map(({ id, cover }) => ({
        id,
        cover,
        title: builtInTitle(id),
        choose: () => loadBuiltIn(id).then((deck) => deck && take(deck)),
      }));
    if (tiles.length === 0) return nothing;
    const [heading, shelf] = [words.builtIn.groups[name], shelfView(tiles, current)];
    return isFolded
      ? html`<details ?open=${tiles.some(({ id }) => id === current)}><summary>${heading}</summary>${shelf}</details>`
      : section(heading, shelf);
  });
