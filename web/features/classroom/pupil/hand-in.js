// A pupil's work as it goes to the teacher.
import { linkTo } from "../../../platform/address.js";
import { toCode } from "../code.js";
import { sealHandIn } from "../envelope.js";
import { writeLetter } from "../letter.js";

/** @import { Work } from "../../../household/classes/index.js" */

/** @param {Work} work @param {(place: number) => boolean} [isIncluded] */
export function envelopeOf({ task, keys, name, at, attempts }, isIncluded = () => true) {
  const numbered = attempts.flatMap((attempt, place) =>
    isIncluded(place) ? { ...attempt, number: place + 1 } : [],
  );
  return sealHandIn(
    keys,
    task,
    writeLetter({ name, at, tries: attempts.length, attempts: numbered }),
  );
}

/** It holds what the teacher's table shows: the first attempt and the best. @param {Work} work */
export const codeOf = (work) =>
  toCode(envelopeOf(work, (place) => place === 0 || place === (work.best ?? place)));

/** Each sealing differs, and a QR code must not change under a camera. @type {Map<string, string>} */
const links = new Map();

/** @param {Work} work */
export function handInLink(work) {
  const key = `${work.keys.id} ${work.attempts.length}`;
  const link = links.get(key) ?? linkTo("", { handin: codeOf(work) });
  links.set(key, link);
  return link;
}
