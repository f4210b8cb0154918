// The ways in: the choice of a deck from the menu, and this feature's part of a deck's own screen.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import {
  deckOf,
  hasWords,
  libraryDecks,
  payloadOf,
  sidesOf,
  titleOf,
} from "../../../household/decks/index.js";
import { button, entry, note } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { idsOf } from "../../people/index.js";
import { roundSize } from "../drill.js";
import { everyone, lastStudied, learner, namesFor } from "../learner.js";
import { UNPROVEN } from "../plan.js";
import { hasWork, progressOf } from "../progress.js";
import { studied } from "../storage.js";
import { study } from "../today.js";
import { knownView, workText } from "./parts.js";
import { askWho, whoView } from "./who.js";
import { showWordList } from "./word-list.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */

/** Built in, for somebody with no deck yet. */
const SUGGESTED = ["english", "kana", "kuku", "prefectures"];
const SECONDS = 60;

/** The setup of a face-up round, unless the deck is too short. @param {Deck} deck */
const faceUpSetup = (deck, pairs = roundSize(deck.rows)) =>
  Engine.check(`deck=${deck.id}&faceup=yes&cards=${2 * pairs}`, sidesOf(deck)).setup;

/** Too few words prove nothing. @param {Deck} deck */
const canBeStudied = (deck) =>
  hasWords(deck) && Number(faceUpSetup(deck, UNPROVEN + 1)?.cards) > 2 * UNPROVEN;

/** @param {Deck} deck */
const withProgress = async (deck) => ({ deck, progress: await progressOf(learner(), deck) });

/** The deck that was studied last, if the learner has begun it and has work left for today. */
export async function waitingDeck() {
  const deck = lastStudied.get() && (await deckOf(lastStudied.get()));
  // Dealing needs its link, and a long deck takes a while to pack.
  if (deck) payloadOf(deck);
  const found = deck ? await withProgress(deck) : undefined;
  return found?.progress.met && hasWork(found.progress) ? found : undefined;
}

/** Those that have been studied, and then the rest of the library. */
async function decksToStudy() {
  const ids = idsOf(learner());
  const begun = (await studied()).flatMap(([person, lineage]) =>
    ids.includes(person) ? lineage : [],
  );
  const own = (await libraryDecks()).map(({ lineage }) => lineage);
  const lineages = new Set([...begun, ...own, ...(own.length > 0 ? [] : SUGGESTED)]);
  const decks = await Promise.all([...lineages].map(deckOf));
  return Promise.all(
    decks.flatMap((deck) => (deck && canBeStudied(deck) ? withProgress(deck) : [])),
  );
}

/** @param {Table} table */
export const openToday = (table, found = waitingDeck()) =>
  askWho((wasAsked) => startDeck(table, wasAsked ? waitingDeck() : found));

/**
 * Starts the deck that is waiting, or else asks which.
 * @param {Table} table
 * @param {ReturnType<typeof waitingDeck>} found
 */
async function startDeck(table, found) {
  const waiting = await found;
  if (waiting) return study(table, waiting.deck, learner(), { progress: waiting.progress });
  const decks = new Loaded(() => Promise.all([decksToStudy(), everyone()]));
  openScreen({
    kind: "study",
    title: () => words.study.today,
    shown: decks.reload,
    content: () => [
      note(words.study.about),
      decks.view(([all, people]) => [
        all.map(({ deck, progress }) =>
          entry(
            titleOf(deck),
            [workText(progress), progress.met > 0 ? knownView(progress) : nothing],
            () => study(table, deck, learner()),
          ),
        ),
        whoView(people, decks.reload),
      ]),
    ],
    actions: () => button(words.study.otherDecks, () => table.open("decks")),
  });
}

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {() => unknown} reload
 */
export async function deckSection(table, deck, reload) {
  const setup = faceUpSetup(deck);
  if (!setup) return nothing;
  const said = words.study;
  const play = (/** @type {string} */ query) => () =>
    table.deal({ query, deck, names: namesFor(learner()) });
  const faceUp = entry(said.faceUp, said.faceUpDetail, play(setup.query));
  if (!canBeStudied(deck)) return faceUp;
  const timed = entry(
    said.timed,
    said.timedDetail(SECONDS),
    play(`${Engine.edit(setup.query, "time", `${SECONDS}`)}`),
  );
  const [progress, people] = await Promise.all([progressOf(learner(), deck), everyone()]);
  const today = entry(said.today, workText(progress), () => study(table, deck, learner()));
  const list = entry(knownView(progress), said.seeWords, () => showWordList(table, deck));
  return html`${people.length > 1 ? whoView(people, reload) : nothing}<div class="study-ways">${today}${faceUp}${timed}${list}</div>`;
}

/** @param {Deck} deck */
export async function deckSmallPrint(deck) {
  const { known, met } = await progressOf(learner(), deck);
  return met > 0 ? words.study.known(known, deck.rows.length) : undefined;
}

/** For the deck's entry in the library. @param {Table} table @param {Deck} deck */
export const deckShortcut = (table, deck) =>
  canBeStudied(deck)
    ? button(words.study.today, () => askWho(() => study(table, deck, learner())))
    : nothing;
