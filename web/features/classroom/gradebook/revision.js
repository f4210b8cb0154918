// A class list after an edit, with each pupil who is still on it under the id that she had.

import { isSameNumber, partsOf, plain } from "../../../household/classes/index.js";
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
  const unclaimed = new Set(before);
  /** @type {(string | undefined)[]} */
  const ids = listed.map(() => undefined);
  for (const isAlike of LIKENESSES) {
    for (const [at, pupil] of listed.entries()) {
      const former = !ids[at] && [...unclaimed].find((one) => isAlike(one, pupil));
      if (!former) continue;
      unclaimed.delete(former);
      ids[at] = former.id;
    }
  }
  return listed.map((pupil, at) => ({ ...pupil, id: ids[at] ?? newId() }));
}
