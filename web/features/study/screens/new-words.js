import { html } from "lit-html";
import { sideName } from "../../../household/decks/index.js";
import { stopSpeaking } from "../../../platform/speech.js";
import { button, note } from "../../../ui/controls.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { saySide } from "../../decks/index.js";
import { pairView } from "./parts.js";

/**
 * Shows words as pairs, over the round that will ask them.
 * @param {import("../../../household/decks/index.js").Deck} deck
 * @param {number[]} rows
 * @param {(known: number[]) => void} seen With those that she says she knows already.
 */
export function showNewWords(deck, rows, seen) {
  /** @type {Set<number>} */
  const known = new Set();

  /** @param {number} row */
  function wordView(row) {
    const { iKnow } = words.study;
    function toggle() {
      if (!known.delete(row)) known.add(row);
      screen.redraw();
    }
    const name = `${iKnow}: ${sideName(deck.rows[row - 1][0], row)}`;
    return html`<li>${pairView(deck, row)}<button type="button" aria-label=${name} aria-pressed=${known.has(row)} @click=${toggle}>${iKnow}</button></li>`;
  }

  const screen = openScreen({
    kind: "study-new",
    staysOpen: true,
    title: () => words.study.newWords,
    content: () => [
      note(words.study.howToPlay),
      html`<ul class="study-pairs">${rows.map(wordView)}</ul>`,
    ],
    actions: () =>
      button(
        known.size > 0 ? words.study.setAside(known.size) : words.study.start,
        () => screen.close(),
        "primary",
      ),
    closed() {
      stopSpeaking();
      seen([...known]);
    },
  });
  for (const row of rows) {
    for (const column of [0, 1]) saySide(deck.rows[row - 1][column], deck.languages[column]);
  }
}
