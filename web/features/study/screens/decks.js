// The ways in: the choice of a deck from the menu, and this feature's part of a deck's own screen.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { button, entry, note } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { deckOf, libraryDecks, payloadOf, sidesOf, titleOf } from "../../decks/index.js";
import { idsOf } from "../../people/index.js";
import { roundSize } from "../drill.js";
import { lastStudied, learner, namesFor } from "../learner.js";
import { UNPROVEN } from "../plan.js";
import { progressOf } from "../progress.js";
import { lineagesOf } from "../storage.js";
import { study } from "../today.js";
import { learnerField } from "./learner-field.js";
import { knownView, workText } from "./parts.js";
import { showWordList } from "./word-list.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../decks/index.js" */

/** Built in, for somebody with no deck yet. */
const SUGGESTED = ["english", "kana", "kuku", "prefectures"];

/** The setup of a face-up round, unless the deck is too short. @param {Deck} deck */
const faceUpSetup = (deck, pairs = roundSize(deck.rows)) =>
  Engine.check(`deck=${deck.id}&faceup=yes&cards=${2 * pairs}`, sidesOf(deck)).setup;

/** Twin cards have nothing to learn, and too few prove nothing. @param {Deck} deck */
const canBeStudied = (deck) =>
  deck.rows.some(([front, back]) => JSON.stringify(front) !== JSON.stringify(back)) &&
  Number(faceUpSetup(deck, UNPROVEN + 1)?.cards) > 2 * UNPROVEN;

/** @param {Deck} deck */
const withProgress = async (deck) => ({ deck, progress: await progressOf(learner(), deck) });

/** The deck that was studied last, if it has work left for today. */
export async function waitingDeck() {
  const deck = lastStudied.get() && (await deckOf(lastStudied.get()));
  // Dealing needs its link, and a long deck takes a while to pack.
  if (deck) payloadOf(deck);
  const found = deck ? await withProgress(deck) : undefined;
  return found && found.progress.work.due + found.progress.work.fresh > 0 ? found : undefined;
}

/** Those that have been studied, and then the rest of the library. */
async function decksToStudy() {
  const studied = (await Promise.all(idsOf(learner()).map(lineagesOf))).flat();
  const own = (await libraryDecks()).map(({ lineage }) => lineage);
  const lineages = new Set([...studied, ...own, ...(own.length > 0 ? [] : SUGGESTED)]);
  const decks = await Promise.all([...lineages].map(deckOf));
  return Promise.all(
    decks.flatMap((deck) => (deck && canBeStudied(deck) ? withProgress(deck) : [])),
  );
}

/** Starts the deck that is waiting, or else asks which. @param {Table} table */
export async function openToday(table, found = waitingDeck()) {
  const waiting = await found;
  if (waiting) return study(table, waiting.deck, learner(), { progress: waiting.progress });
  const decks = new Loaded(decksToStudy);
  openScreen({
    kind: "study",
    title: () => words.study.today,
    shown: decks.reload,
    content: () => [
      note(words.study.about),
      decks.view((all) =>
        all.map(({ deck, progress }) =>
          entry(
            titleOf(deck),
            [workText(progress), progress.met > 0 ? knownView(progress) : nothing],
            () => study(table, deck, learner()),
          ),
        ),
      ),
      learnerField(decks.reload),
    ],
    actions: () => button(words.study.otherDecks, () => table.open("decks")),
  });
}

/**
 * @param {Table} table
 * @param {Deck} deck
 */
export async function deckSection(table, deck) {
  const setup = faceUpSetup(deck);
  if (!setup) return nothing;
  const names = namesFor(learner());
  const faceUp = entry(words.study.faceUp, words.study.faceUpDetail, () =>
    table.deal({ query: setup.query, deck, names }),
  );
  if (!canBeStudied(deck)) return faceUp;
  const { progress } = await withProgress(deck);
  const today = entry(words.study.today, [...names, workText(progress)].join(words.dot), () =>
    study(table, deck, learner()),
  );
  return html`<div class="study-ways">${today}${faceUp}${entry(knownView(progress), words.study.seeWords, () => showWordList(table, deck))}</div>`;
}

/** @param {Deck} deck */
export async function deckSmallPrint(deck) {
  const { known, met } = await progressOf(learner(), deck);
  return met > 0 ? words.study.known(known, deck.rows.length) : undefined;
}

/** For the deck's entry in the library. @param {Table} table @param {Deck} deck */
export const deckShortcut = (table, deck) =>
  canBeStudied(deck) ? button(words.study.today, () => study(table, deck, learner())) : nothing;
