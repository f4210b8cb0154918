// What this feature's screens share.
import "./study.css";
import { html, nothing } from "lit-html";
import { button } from "../../../ui/controls.js";
import { language, words } from "../../../words/language.js";
import { canSay, sideView } from "../../decks/index.js";
import { startDrill } from "../drill.js";
import { rowsWhere } from "../progress.js";

/** @import { WordProgress } from "../../../engine/study.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Table } from "../../../table/index.js" */

/** A row's two sides, next to each other. @param {Deck} deck @param {number} row */
export const pairView = ({ rows, languages }, row) =>
  html`<span class="study-pair">${rows[row - 1].map((side, column) => html`<span>${sideView(side, languages[column])}</span>`)}</span>`;

/** The bar only repeats the text beside it. @param {WordProgress} progress */
export function knownView(progress) {
  const [all, met] = [progress.words.length, progress.byWeakness.length];
  const known = rowsWhere(progress, ({ stage }) => stage === "known").length;
  const shares = `--known:${known / all};--met:${met / all}`;
  const learning =
    met > known ? html` <small>${words.study.learning(met - known)}</small>` : nothing;
  return html`<span class="study-known"><span><b>${words.study.known(known, all)}</b>${learning}</span><span class="study-bar" aria-hidden="true" .style=${shares}></span></span>`;
}

/** What is left of today's work. @param {WordProgress} progress */
export function workText({ reviews, fresh, words: all }) {
  if (reviews + fresh > 0) return words.study.work(reviews, fresh);
  return all.some(({ today }) => today) ? words.study.doneToday : words.study.nothingToday;
}

/** @param {NonNullable<WordProgress["exam"]>} exam */
export function examText({ days, minutes, isInTime }) {
  const said = words.study.pace;
  return [said.examIn(days), isInTime ? said.minutes(minutes) : said.tooLate].join(words.dot);
}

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
 * @param {string} person
 * @param {Deck} deck
 * @param {number[]} wanted
 */
export function listenButton(table, person, deck, wanted) {
  const spoken = spokenColumn(deck);
  if (spoken === undefined) return nothing;
  const listen = () => startDrill(table, person, deck, { way: "listening", wanted, spoken });
  return button(words.study.listen, listen);
}
