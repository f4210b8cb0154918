import { hasWords } from "../../household/decks/index.js";
import "./pair-list.css";
import { html, nothing } from "lit-html";
import { words } from "../../words/language.js";
import { sideView } from "./faces/side.js";

/** @import { Deck } from "../../household/decks/index.js" */

/**
 * @param {Deck} deck
 * @param {import("../../household/decks/index.js").Row} row
 */
export const pairView = ({ languages }, row) =>
  row.map((side, column) => sideView(side, languages[column]));

/**
 * A finished game's pairs, those that were missed most first.
 * @param {Pick<import("../../table/index.js").Table, "game" | "engine">} table
 */
export function pairList({ game: { deck, view }, engine }) {
  const pairs = deck && engine.evidence();
  if (!deck || !Array.isArray(pairs) || !hasWords(deck)) return nothing;
  const said = words.decks;
  const count = view.setup.faceup === "yes" ? said.mistakes : said.misses;
  const items = pairs.map(
    ({ number, misses }) =>
      html`<li>${pairView(deck, deck.rows[number - 1])}<small>${misses > 0 ? count(misses) : nothing}</small></li>`,
  );
  // Between several players, who won comes first.
  return html`<details class="pair-list" ?open=${view.scores.length === 1}>
    <summary>${said.pairList}</summary>
    <ol class="decks-pairs">${items}</ol>
  </details>`;
}
