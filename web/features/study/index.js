// Learning a deck's words: today's rounds, each word's progress, and drills.
import { svg } from "lit-html";
import { deckOf, hasWords } from "../../household/decks/index.js";
import { everyone, nameOf } from "../../household/people.js";
import { loneSeatOf } from "../../household/seats.js";
import { dueWords, keyOfCourse, wordRests } from "../../household/study/due.js";
import { whoPlays } from "../../household/who/index.js";
import { isIdle } from "../../table/index.js";
import { card, path, scene } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { drill, hideSpokenSide, startDrill } from "./drill.js";
import { noteTurn } from "./progress.js";
import { showDecks } from "./screens/decks.js";
import { study } from "./series.js";
import { today } from "./today.js";

/** @import { Hooks, Table } from "../../table/index.js" */

export { deckActions } from "./screens/deck-actions.js";

export const kinds = { words: today, drill };

/** @type {Hooks["start"]} */
export function start(table) {
  table.on("changed", (events) => noteTurn(table, events));
  table.on("dealt", () => hideSpokenSide(table));
}

/**
 * Starts the deck in which the person has words due, or else asks which.
 * @param {Table} table
 * @param {string} person
 */
async function openFor(table, person) {
  for (const course of dueWords().filter((due) => due.person === person)) {
    const deck = await deckOf(course.lineage);
    if (deck) return study(table, person, deck);
    wordRests.remove(keyOfCourse(course));
  }
  showDecks(table, person);
}

/** @param {Table} table */
export async function open(table) {
  const person = await whoPlays();
  if (person) showDecks(table, person);
}

/** @type {Hooks["offer"]} */
export function offer(table) {
  const person = isIdle(table) && dueWords().at(0)?.person;
  if (!person) return undefined;
  const label = words.study.whose(everyone().length > 1 ? nameOf(person) : undefined);
  return { label, take: () => openFor(table, person), order: 3 };
}

/** @type {Hooks["ending"]} */
export function ending(table) {
  const { deck, view, seats } = table.game;
  const person = seats[loneSeatOf(view.setup)]?.person;
  const evidence = table.engine.evidence();
  if (!person || view.bigScreen || !deck || !hasWords(deck) || "error" in evidence) return;
  const spare = evidence.map(({ number }) => number);
  const wanted = spare.filter((_, place) => evidence[place].misses > 0);
  const practise = () => startDrill(table, person, deck, { way: "missed", wanted, spare });
  return wanted.length > 0 ? { actions: button(words.study.practise, practise) } : undefined;
}

/** @param {string} text */
const letter = (text) => svg`<text y="6" font-size="17" font-weight="700">${text}</text>`;

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  {
    group: "learn",
    order: 1,
    title: words.study.today,
    art: scene(
      card(22, -6, letter("あ")),
      card(68, 6, letter("a")),
      path("ink on-felt", "m39 25 4 5 8-10"),
    ),
    take: () => open(table),
  },
];
