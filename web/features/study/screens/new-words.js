import { stopSpeaking } from "../../../platform/speech.js";
import { button, note } from "../../../ui/controls.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { saySide } from "../../decks/index.js";
import { pairsView } from "./parts.js";

/**
 * Shows words as pairs, over the round that will ask them.
 * @param {import("../../../household/decks/index.js").Deck} deck
 * @param {number[]} rows
 * @param {number} later How many more are planned.
 */
export function showNewWords(deck, rows, later) {
  const screen = openScreen({
    kind: "study new-words",
    staysOpen: true,
    title: () => words.study.newWords,
    content: () => [
      note(words.study.howToPlay, later > 0 ? words.study.later(later) : ""),
      pairsView(deck, rows),
    ],
    actions: () => button(words.study.start, () => screen.close(), "primary"),
    closed: stopSpeaking,
  });
  for (const row of rows) {
    for (const column of [0, 1]) saySide(deck.rows[row][column], deck.languages[column]);
  }
}
