// What this feature's screens share.
import "./study.css";
import { html, nothing } from "lit-html";
import { button } from "../../../ui/controls.js";
import { language, words } from "../../../words/language.js";
import { canSay, sideView } from "../../decks/index.js";
import { listen } from "../drill.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Progress } from "../progress.js" */

/** A row's two sides, next to each other. @param {Deck} deck @param {number} row */
export const pairView = ({ rows, languages }, row) =>
  html`<span class="word-pair">${rows[row].map((side, column) => html`<span>${sideView(side, languages[column])}</span>`)}</span>`;

/** @param {Deck} deck @param {number[]} rows */
export const pairsView = (deck, rows) =>
  html`<ul class="word-pairs">${rows.map((row) => html`<li>${pairView(deck, row)}</li>`)}</ul>`;

/** The bar only repeats the text beside it. @param {Progress} progress */
export function knownView({ known, met, memories: { length } }) {
  const shares = `--known:${known / length};--met:${met / length}`;
  const learning =
    met > known ? html` <small>${words.study.learning(met - known)}</small>` : nothing;
  return html`<span class="known"><span><b>${words.study.known(known, length)}</b>${learning}</span><span class="known-bar" aria-hidden="true" .style=${shares}></span></span>`;
}

/** What is left of today's work. @param {Progress} progress */
export const workText = ({ work: { due, fresh } }) =>
  due + fresh > 0 ? words.study.work(due, fresh) : words.study.doneToday;

/** The side to listen to: one that is not in the page's language, if it can. @param {Deck} deck */
function spokenColumn(deck) {
  const isLatin = (/** @type {0 | 1} */ column) => /\p{sc=Latin}/u.test(`${deck.rows[0][column]}`);
  const isForeign = (/** @type {0 | 1} */ column) =>
    deck.languages[column]
      ? !deck.languages[column].startsWith(language.slice(0, 2))
      : isLatin(column) !== (language === "en");
  const columns = /** @type {const} */ ([0, 1]).filter((column) => canSay(deck, column));
  return columns.find(isForeign) ?? columns.at(0);
}

/**
 * Nothing on a device that lacks the voice.
 * @param {Table} table
 * @param {Deck} deck
 * @param {string[]} names
 * @param {() => number[]} rows
 */
export function listenButton(table, deck, names, rows) {
  const spoken = spokenColumn(deck);
  if (spoken === undefined) return nothing;
  return button(words.study.listen, () => listen(table, deck, names, rows(), spoken));
}
