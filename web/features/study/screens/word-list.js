import { html, nothing } from "lit-html";
import { titleOf } from "../../../household/decks/index.js";
import { note } from "../../../ui/controls.js";
import { Loaded, Paged } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { everyone, learner, namesFor } from "../learner.js";
import { dayOf } from "../memory.js";
import { byHardness, nextDayOf } from "../plan.js";
import { progressOf } from "../progress.js";
import { knownView, listenButton, pairView } from "./parts.js";
import { whoView } from "./who.js";

/** @import { Word } from "../history.js" */

const FIRST_WORDS = 30;

/** @param {Word} word */
function standingOf({ memory, answers }) {
  const { verdicts, due } = words.study;
  const days = nextDayOf(memory) - dayOf(Date.now());
  const details = [
    answers.hard.length > 0 ? words.decks.mistakes(answers.hard.length) : [],
    due(days),
  ].flat();
  return html`<small><b data-verdict=${memory.verdict}>${verdicts[memory.verdict]}</b> ${details.join(words.dot)}</small>`;
}

/**
 * Every word that has been met, the hardest first.
 * @param {import("../../../table/index.js").Table} table
 * @param {import("../../../household/decks/index.js").Deck} deck
 */
export function showWordList(table, deck) {
  const progress = new Loaded(async () => ({
    ...(await progressOf(learner(), deck)),
    people: await everyone(),
  }));
  const list = new Paged("word-pairs", FIRST_WORDS);
  const rows = () => [
    ...new Set([...byHardness(progress.value?.memories ?? []), ...deck.rows.keys()]),
  ];
  openScreen({
    kind: "study word-list",
    title: () => titleOf(deck),
    shown: progress.reload,
    content: () =>
      progress.view((loaded) => [
        whoView(loaded.people, progress.reload),
        knownView(loaded),
        note(loaded.met > 0 ? words.study.hardestFirst : words.study.noneMet),
        loaded.met > 0
          ? list.view(byHardness(loaded.memories), (row) => [
              pairView(deck, row),
              standingOf(/** @type {Word} */ (loaded.byRow[row])),
            ])
          : nothing,
      ]),
    actions: () => listenButton(table, deck, namesFor(learner()), rows),
  });
}
