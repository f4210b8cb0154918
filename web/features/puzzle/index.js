// Puzzles: an ending with one pick to judge, which can then be played out against the Master.
import { Engine } from "../../engine/index.js";
import { answersOf } from "../../household/puzzles.js";
import { whoPlays } from "../../household/who/index.js";
import { today } from "../../platform/dates.js";
import { button } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { playPuzzle, wayOnFrom } from "./course.js";
import { puzzle } from "./host.js";
import { percentOf } from "./verdict.js";

/** @import { Hooks, Table } from "../../table/index.js" */

export { beginPuzzle } from "./course.js";

/** @type {Hooks["kinds"]} */
export const kinds = { puzzle };

/** An address has dealt the cards, but has not said who plays. @param {Table} table */
export async function openLink(table) {
  const number = table.engine.puzzle()?.number;
  if (!number) return;
  const { person } = table.game.seats[0];
  await playPuzzle(table, person, number);
  // The page does not wait for the answer to open.
  if (!person) whoPlays().then((chosen) => playPuzzle(table, chosen, number));
}

/** The course's first puzzle that has no answer yet, if any. @param {string | null} person */
export function nextLessonOf(person) {
  const lessons = Engine.puzzleCourse().length;
  const number = Engine.nextPuzzle(answersOf(person).answered, Engine.puzzleOn(today()));
  return number <= lessons ? { number, lessons } : undefined;
}

/** @type {Hooks["ending"]} */
export function ending(table) {
  const answer = table.engine.puzzle()?.answer;
  if (!answer) return undefined;
  const chance = answer.prospects.find(({ pick }) => pick === answer.played)?.chance ?? 0;
  return {
    remarks: [words.puzzle.chanceWas(percentOf(chance))],
    main: wayOnFrom(table),
    actions: button(words.result.again, table.again),
  };
}
