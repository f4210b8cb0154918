// What a teacher's things are called.
import { labelOf } from "../../../household/classes/index.js";
import { shortRow, titleOf } from "../../../household/decks/index.js";
import { dateOf } from "../../../platform/dates.js";
import { words } from "../../../words/language.js";
import { dateText } from "../../../words/phrases.js";
import { handedIn } from "./register.js";

/** @import { Assignment, Class } from "../../../household/classes/index.js" */

/** One from an earlier release has no name, and goes by its first pupil. @param {Class} schoolClass */
export function nameOfClass({ name, pupils }) {
  if (name) return name;
  return pupils[0]
    ? words.classroom.classOf(pupils[0].name || labelOf(pupils[0]))
    : words.classroom.noClass;
}

/** @param {Assignment} assignment */
export const nameOfAssignment = ({ name, deck }) => name || titleOf(deck);

/** @param {number} ms */
export const dayText = (ms) => dateText(dateOf(ms));

/** @param {number} seconds */
export const momentText = (seconds) =>
  `${dayText(1000 * seconds)} ${new Date(1000 * seconds).toTimeString().slice(0, 8)}`;

/** @param {Assignment["deck"]} deck @param {number} row From 1. */
export const rowText = ({ rows }, row) =>
  shortRow(rows[row - 1])
    .join(" / ")
    .replaceAll("\n", " ");

/** @param {Class} schoolClass @param {import("./register.js").Register} register */
export function countText({ pupils }, register) {
  const said = words.classroom;
  const [count, doubts] = [handedIn(register).length, register.doubts.length];
  if (count + doubts + pupils.length === 0) return said.noneHandedIn;
  return said.handedIn(count, pupils.length) + (doubts > 0 ? words.dot + said.toCheck(doubts) : "");
}

/** What became of one hand-in. @param {import("./intake.js").Taken} taken */
export function outcomeText({ outcome, name }) {
  const { outcomes, refusals } = words.classroom;
  return (name ? `${name}: ` : "") + { ...outcomes, ...refusals }[outcome];
}
