// A class across its assignments.
import { byName, resultOf } from "./register.js";

/** @import { Assignment, Class, Pupil } from "../../../household/classes/index.js" */
/** @import { Register, Result } from "./register.js" */

/** @typedef {{ assignment: Assignment, register: Register }} Column */
/** A result for each column, where she handed in. @typedef {{ pupil: Pupil, results: (Result | undefined)[] }} TermRow */
/** @typedef {{ columns: Column[], rows: TermRow[] }} Term */

/**
 * @param {Class} schoolClass
 * @param {Column[]} columns
 * @returns {Term}
 */
export function termOf({ pupils }, columns) {
  const blankFor = (/** @type {Pupil} */ pupil) => ({
    pupil,
    results: columns.map(() => undefined),
  });
  /** @type {Map<string, TermRow>} */
  const rows = new Map(pupils.map((pupil) => [pupil.id, blankFor(pupil)]));
  for (const [column, { register }] of columns.entries()) {
    for (const { pupil, entries } of register.lines) {
      /** @type {TermRow} */
      const row = rows.get(pupil.id) ?? blankFor(pupil);
      row.results[column] = resultOf(entries);
      rows.set(pupil.id, row);
    }
  }
  const all = [...rows.values()];
  if (pupils.length === 0) all.sort((one, other) => byName(one.pupil, other.pupil));
  return { columns, rows: all };
}
