import { html, nothing } from "lit-html";
import { button, section } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { openScreen } from "../../../ui/screens.js";
import { raiseShield } from "../../../ui/shield.js";
import { words } from "../../../words/language.js";
import { playFaceDown } from "../drill.js";
import { dayOf } from "../memory.js";
import { byHardness, daysUntilDue } from "../plan.js";
import { hasUnstored } from "../storage.js";
import { knownView, listenButton, pairsView } from "./parts.js";

/**
 * What was learnt, and when to come back.
 * @param {import("../../../table/index.js").Table} table
 * @param {object} sitting
 * @param {import("../../decks/index.js").Deck} sitting.deck
 * @param {import("../progress.js").Progress} sitting.progress
 * @param {number} sitting.since
 * @param {() => unknown} sitting.more
 */
export function showSummary(table, { deck, progress, since, more }) {
  const { memories, byRow } = progress;
  const asked = byHardness(memories).filter((row) => (memories[row]?.asked ?? 0) >= since);
  const known = asked.filter((row) => memories[row]?.verdict === "known");
  const learnt = known.filter((row) => (byRow[row]?.answers.known[0] ?? 0) >= since);
  const hard = asked.filter((row) => memories[row]?.verdict === "hard");
  const days = daysUntilDue(memories, dayOf(Date.now()));
  openScreen({
    kind: "study summary",
    staysOpen: true,
    title: () => words.study.finished,
    content: () => [
      figures([
        [words.study.learnt, `${learnt.length}`],
        known.length > learnt.length && [words.study.kept, `${known.length - learnt.length}`],
      ]),
      knownView(progress),
      hasUnstored() ? html`<p class="grave">${words.study.notSaved}</p>` : nothing,
      html`<p class="come-back">${words.study.comeBack(days)}</p>`,
      learnt.length > 0 ? section(words.study.learnt, pairsView(deck, learnt)) : nothing,
      hard.length > 0 ? section(words.study.stillHard, pairsView(deck, hard)) : nothing,
    ],
    actions: () => [
      button(words.study.faceDown, () => playFaceDown(table, asked), "primary"),
      button(words.study.more, more),
      listenButton(table, deck, table.game.typedNames, () => asked),
    ],
  });
  raiseShield();
}
