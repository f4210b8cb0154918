// The way from one puzzle to the next, with a lesson before each of the first.
import { Engine } from "../../engine/index.js";
import { answersOf } from "../../household/puzzles.js";
import { newSeries } from "../../household/series.js";
import { today } from "../../platform/dates.js";
import { button, note, section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { lessonView } from "./lessons.js";

/** @import { Idea } from "../../engine/puzzle.js" */
/** @import { Table } from "../../table/index.js" */
/** @typedef {string | null | undefined} Solver A person, or nobody. */

/** For a puzzle of the course. @param {number} number @returns {Idea | undefined} */
export const ideaTaughtBy = (number) => Engine.puzzleCourse()[number - 1];

/** @param {number} number */
export function titleOf(number) {
  const { lesson, numbered } = words.puzzle;
  return ideaTaughtBy(number) ? lesson(number, Engine.puzzleCourse().length) : numbered(number);
}

/** @type {(table: Table, person: Solver, number: number) => Promise<boolean>} */
export const playPuzzle = (table, person, number) =>
  table.play(newSeries("puzzle", [{ person }, { computer: "master" }], { number }));

/** The same, after its lesson if it has one. @type {(table: Table, person: Solver, number: number) => unknown} */
export function beginPuzzle(table, person, number) {
  const idea = ideaTaughtBy(number);
  if (!idea) return playPuzzle(table, person, number);
  return openScreen({
    kind: "puzzle-lesson",
    title: () => words.puzzle.lessons[idea].title,
    content: () => [
      note(titleOf(number)),
      lessonView(idea),
      number === 1 ? note(words.puzzle.about) : [],
    ],
    actions: () => button(words.puzzle.tryIt, () => playPuzzle(table, person, number), "primary"),
  });
}

/** The button that leads on from the puzzle on the table. @param {Table} table */
export function wayOnFrom(table) {
  const { view, seats } = table.game;
  const answered = [...answersOf(seats[0].person).answered, view.deal];
  const next = Engine.nextPuzzle(answered, Engine.puzzleOn(today()));
  const entersCourse = ideaTaughtBy(next) && !ideaTaughtBy(view.deal);
  return {
    label: entersCourse ? words.puzzle.toCourse : words.puzzle.next,
    take: () => beginPuzzle(table, seats[0].person, next),
  };
}

/** Outside the course it has every idea, and so gives nothing away. @param {number} number */
export function openHint(number) {
  const taught = ideaTaughtBy(number);
  const ideas = taught ? [taught] : Engine.puzzleCourse();
  openScreen({
    kind: "puzzle-lesson",
    title: () => words.puzzle.hint,
    content: () => [
      note(words.puzzle.about),
      ideas.map((idea) => section(words.puzzle.lessons[idea].title, lessonView(idea))),
    ],
  });
}
