// Which deck to study: those that the person has begun, and then some others.
import { nothing } from "lit-html";
import { deckOf, libraryDecks, titleOf } from "../../../household/decks/index.js";
import { wordAnswers } from "../../../household/study/answers.js";
import { keyOfCourse } from "../../../household/study/due.js";
import { whoChooser } from "../../../household/who/index.js";
import { button, entry, note } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { pickDeck } from "../../decks/index.js";
import { canBeStudied, progressOf } from "../progress.js";
import { study } from "../series.js";
import { showCourse } from "./course.js";
import { examText, knownView, workText } from "./parts.js";

/** @import { WordProgress } from "../../../engine/study.js" */

/** Built in, for somebody with few decks of their own. */
const SUGGESTED = ["english", "kana", "kuku", "prefectures"];
/** Any that have been begun are listed, however many. */
const LISTED = 4;

/** @param {WordProgress} progress */
const dayText = (progress) =>
  [workText(progress), ...(progress.exam ? [examText(progress.exam)] : [])].join(words.dot);

/** @param {{ progress?: WordProgress }} listed */
const isDue = ({ progress }) => progress?.restDays === 0;

/** Those with words due come first. @param {string} person */
async function decksFor(person) {
  const courses = await wordAnswers.all(keyOfCourse({ person, lineage: "" }));
  const begun = courses.map(({ lineage }) => lineage);
  const own = (await libraryDecks()).map(({ lineage }) => lineage);
  const listed = [];
  for (const lineage of new Set([...begun, ...own, ...SUGGESTED])) {
    const isBegun = begun.includes(lineage);
    if (!isBegun && listed.length >= LISTED) break;
    const deck = await deckOf(lineage);
    if (!deck || !canBeStudied(deck)) continue;
    listed.push({ deck, progress: isBegun ? await progressOf(person, deck) : undefined });
  }
  return listed.sort((one, other) => Number(isDue(other)) - Number(isDue(one)));
}

/**
 * @param {import("../../../table/index.js").Table} table
 * @param {string} person
 */
export function showDecks(table, person) {
  const listed = new Loaded(() => decksFor(person));
  /** @param {import("../../../household/decks/index.js").Deck} deck */
  const take = (deck) => showCourse(table, person, deck);
  /** @param {string} other */
  function choose(other) {
    person = other;
    listed.reload();
  }
  openScreen({
    kind: "study",
    title: () => words.study.today,
    shown: listed.reload,
    content: () => [
      note(words.study.about),
      listed.view((all) =>
        all.map(({ deck, progress }) => {
          const details = progress && [dayText(progress), knownView(progress)];
          return entry(titleOf(deck), details ?? words.pairs(deck.rows.length), () => take(deck));
        }),
      ),
      whoChooser({ choose, chosen: [person], canAdd: true }),
    ],
    actions() {
      const due = listed.value?.find(isDue)?.deck;
      return [
        due ? button(words.study.start, () => study(table, person, due), "primary") : nothing,
        button(words.study.otherDecks, () => pickDeck(table, { take, fits: canBeStudied })),
      ];
    },
  });
}
