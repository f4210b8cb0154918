// A class list after an edit, with each pupil who is still on it under the id that she had.

import {
  isSameNumber,
  partsOf,
  plain,
  textOfRoster,
  withNumbers,
} from "../../../household/classes/index.js";
import { newId } from "../../../platform/ids.js";

/** @import { Listed, Pupil } from "../../../household/classes/index.js" */

/** @typedef {(one: Listed, other: Listed) => boolean} Likeness */

/** @type {Likeness} */
const sameName = (one, other) => plain(one.name) === plain(other.name);

/** @type {Likeness} */
const sameNumber = (one, other) => isSameNumber(one.number, other.number);

/** As after a mended typo, a new family name, or names added to bare numbers. @type {Likeness} */
const sharesAPart = (one, other) =>
  !one.name || partsOf(one.name).some((part) => partsOf(other.name).includes(part));

/** The surest first. A number alone proves nothing: it passes to another pupil. @type {Likeness[]} */
const LIKENESSES = [
  (one, other) => sameName(one, other) && one.number === other.number,
  (one, other) => one.name !== "" && sameName(one, other),
  (one, other) => sameNumber(one, other) && sharesAPart(one, other),
];

/**
 * @param {Pupil[]} before
 * @param {Listed[]} listed
 * @returns {Pupil[]}
 */
export function revised(before, listed) {
  const unclaimed = new Set(withNumbers(before));
  /** @type {(string | undefined)[]} */
  const ids = listed.map(() => undefined);
  for (const isAlike of LIKENESSES) {
    for (const [at, pupil] of withNumbers(listed).entries()) {
      const former = !ids[at] && [...unclaimed].find((one) => isAlike(one, pupil));
      if (!former) continue;
      unclaimed.delete(former);
      ids[at] = former.id;
    }
  }
  return listed.map((pupil, at) => ({ ...pupil, id: ids[at] ?? newId() }));
}

/**
 * Her edits, made to a list that another tab may have changed since she opened it.
 * @param {Pupil[]} stored
 * @param {Pupil[]} before
 * @param {Pupil[]} edited
 */
export function withEdits(stored, before, edited) {
  const [now, then] = [stored, before].map((all) => new Map(all.map((one) => [one.id, one])));
  const own = edited.flatMap((pupil) => {
    const former = then.get(pupil.id);
    const isUntouched = former && textOfRoster([former]) === textOfRoster([pupil]);
    return isUntouched ? (now.get(pupil.id) ?? []) : pupil;
  });
  /** @param {Pupil} pupil */
  const isNew = (pupil) => !then.has(pupil.id) && !own.some((one) => LIKENESSES[0](one, pupil));
  return [...own, ...stored.filter(isNew)];
}
