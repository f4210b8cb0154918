// One person with one deck: how far she is, how much she does a day, and every word that she has met.
import { html, nothing } from "lit-html";
import { titleOf } from "../../../household/decks/index.js";
import { everyone, nameOf } from "../../../household/people.js";
import { wordPaces } from "../../../household/study/answers.js";
import { keyOfCourse } from "../../../household/study/due.js";
import { button, note, section } from "../../../ui/controls.js";
import { Loaded, Paged } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { progressOf, reviseRest } from "../progress.js";
import { study } from "../series.js";
import { PaceChooser, USUAL_PACE } from "./pace.js";
import { knownView, listenButton, pairView, workText } from "./parts.js";

/** @import { WordProgress, WordStanding } from "../../../engine/study.js" */

const FIRST_WORDS = 30;

/** @param {WordStanding} word */
function standingView({ stage, misses, dueIn }) {
  const said = words.study;
  const details = [...(misses > 0 ? [said.misses(misses)] : []), said.due(dueIn)];
  const name = stage === "unmet" ? "" : said.stages[stage];
  return html`<small><b data-stage=${stage}>${name}</b> ${details.join(words.dot)}</small>`;
}

/**
 * @param {import("../../../table/index.js").Table} table
 * @param {string} person
 * @param {import("../../../household/decks/index.js").Deck} deck
 */
export function showCourse(table, person, deck) {
  const course = { person, lineage: deck.lineage };
  const stored = new Loaded(async () => ({
    pace: (await wordPaces.get(keyOfCourse(course))) ?? USUAL_PACE,
    progress: await progressOf(person, deck),
  }));
  const chooser = new PaceChooser(course, () =>
    stored.reload().then(() => reviseRest(person, deck)),
  );
  const list = new Paged("study-pairs", FIRST_WORDS);

  /** @param {WordProgress} progress */
  function wordsView({ byWeakness, words: all }) {
    if (byWeakness.length === 0) return note(words.study.about);
    const items = list.view(byWeakness, (row) => [pairView(deck, row), standingView(all[row - 1])]);
    return section(words.study.weakestFirst, note(words.study.meaning), items);
  }

  /** @param {WordProgress} progress */
  function actions({ restDays, more, byWeakness }) {
    const wanted = [...new Set([...byWeakness, ...deck.rows.map((_, index) => index + 1)])];
    const begin = button(words.study.start, () => study(table, person, deck), "primary");
    const goOn = more ? button(words.study.more, () => study(table, person, deck, more)) : nothing;
    return [listenButton(table, person, deck, wanted), restDays === 0 ? begin : goOn];
  }

  openScreen({
    kind: "study study-course",
    title: () => titleOf(deck),
    shown: stored.reload,
    content: () =>
      stored.view(({ pace, progress }) => [
        everyone().length > 1 ? note(words.study.whose(nameOf(person))) : nothing,
        knownView(progress),
        chooser.view(pace, progress),
        html`<p class="study-next">${workText(progress)}</p>`,
        wordsView(progress),
      ]),
    actions: () => (stored.value ? actions(stored.value.progress) : nothing),
  });
}
