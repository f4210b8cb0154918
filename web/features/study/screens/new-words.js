import { html } from "lit-html";
import { stopSpeaking } from "../../../platform/speech.js";
import { button, note } from "../../../ui/controls.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { saySide } from "../../decks/index.js";
import { pairsView } from "./parts.js";

/**
 * Shows words as pairs, over the round that will ask them.
 * @param {import("../../decks/index.js").Deck} deck
 * @param {number[]} rows
 */
export function showNewWords(deck, rows) {
  const screen = openScreen({
    kind: "study new-words",
    staysOpen: true,
    title: () => words.study.newWords,
    content: () => html`${note(words.study.howToPlay)}${pairsView(deck, rows)}`,
    actions: () => button(words.study.start, () => screen.close(), "primary"),
    closed: stopSpeaking,
  });
  for (const row of rows) {
    for (const column of [0, 1]) saySide(deck.rows[row][column], deck.languages[column]);
  }
}
