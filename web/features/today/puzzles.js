// A date's puzzle, as one person stands with it.
import { Engine } from "../../engine/index.js";
import { answersOf } from "../../household/puzzles.js";
import { whoPlays } from "../../household/who/index.js";
import { words } from "../../words/language.js";
import { beginPuzzle } from "../puzzle/index.js";

/** @type {(table: import("../../table/index.js").Table, person: string | null, number: number) => Promise<unknown>} */
export const takeUpPuzzle = async (table, person, number) =>
  beginPuzzle(table, person ?? (await whoPlays()), number);

/** `told` and `mark` are empty until it is answered. @param {string | null} person @param {string} date */
export function puzzleOf(person, date) {
  const number = Engine.puzzleOn(date);
  const { answered, solved } = answersOf(person);
  if (solved.includes(number)) return { number, told: words.today.solved, mark: "◆" };
  if (answered.includes(number)) return { number, told: words.today.answered, mark: "◇" };
  return { number, told: "", mark: "" };
}
