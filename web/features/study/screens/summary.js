import { html, nothing } from "lit-html";
import { button, note, section } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { openScreen } from "../../../ui/screens.js";
import { raiseShield } from "../../../ui/shield.js";
import { words } from "../../../words/language.js";
import { playFaceDown, practiseMissed } from "../drill.js";
import { dayOf, VERDICTS } from "../memory.js";
import { byHardness, daysUntilDue } from "../plan.js";
import { hasUnstored } from "../storage.js";
import { knownView, listenButton, pairsView } from "./parts.js";

/** @param {number[]} rows @param {number[]} listed */
const without = (rows, listed) => rows.filter((row) => !listed.includes(row));

/**
 * What was learnt, and when to come back.
 * @param {import("../../../table/index.js").Table} table
 * @param {object} sitting
 * @param {import("../../../household/decks/index.js").Deck} sitting.deck
 * @param {string[]} sitting.names
 * @param {import("../progress.js").Progress} sitting.progress
 * @param {number} sitting.since
 * @param {() => unknown} sitting.more
 */
export function showSummary(table, { deck, names, progress, since, more }) {
  const { memories, byRow } = progress;
  const asked = byHardness(memories).filter((row) => (memories[row]?.asked ?? 0) >= since);
  const [known, hard, unproven] = VERDICTS.map((verdict) =>
    asked.filter((row) => memories[row]?.verdict === verdict),
  );
  const learnt = known.filter((row) => (byRow[row]?.answers.known[0] ?? 0) >= since);
  const missed = asked.filter((row) => byRow[row]?.answers.hard.some((time) => time >= since));
  const days = daysUntilDue(memories, dayOf(Date.now()));
  const said = words.study;
  /** @type {(name: string, count: number) => false | [string, string]} */
  const figure = (name, count) => count > 0 && [name, `${count}`];
  /** @type {(heading: string, rows: number[], why?: unknown) => unknown} */
  const list = (heading, rows, why) =>
    rows.length > 0 ? section(heading, why, pairsView(deck, rows)) : nothing;
  openScreen({
    kind: "study summary",
    staysOpen: true,
    title: () => said.finished,
    content: () => [
      figures([
        figure(said.learnt, learnt.length),
        figure(said.kept, known.length - learnt.length),
      ]),
      knownView(progress),
      hasUnstored() ? html`<p class="grave">${said.notSaved}</p>` : nothing,
      html`<p class="come-back">${said.comeBack(days)}</p>`,
      list(said.stillHard, hard),
      list(said.drills.missed, without(missed, hard)),
      list(said.verdicts.unproven, unproven, note(said.cameLast)),
      list(said.learnt, without(learnt, missed)),
    ],
    actions: () => [
      asked.length > 1
        ? [
            button(said.faceDown, () => playFaceDown(table, deck, names, asked), "primary"),
            listenButton(table, deck, names, () => asked),
          ]
        : nothing,
      missed.length > 0
        ? button(said.practise, () =>
            practiseMissed(table, deck, names, missed, [...asked, ...deck.rows.keys()]),
          )
        : nothing,
      button(said.more, more),
    ],
  });
  raiseShield();
}
