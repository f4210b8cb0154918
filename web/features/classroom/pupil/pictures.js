// Two pictures that only a pupil has seen. They let her back into her work on a shared device.
import { homework, plain } from "../../../household/classes/index.js";
import { randomUint32 } from "../../../platform/ids.js";
import { keysOf } from "../envelope.js";

/** @import { Work } from "../../../household/classes/index.js" */

export const PICTURES = [..."🐶🐱🐰🐘🐸🐧🍎🍌🍇🍙🍰🚌🚀🚲🌈🌻"];
export const PICTURES_EACH = 2;

/** There are 120 pairs, so guessing would take hours. */
const [GUESSES, SHUT_MS] = [3, 10 * 60_000];

/** @param {string[] | undefined} one @param {string[]} other */
const areSame = (one, other) => `${one?.toSorted()}` === `${other.toSorted()}`;

/** What is here under a name, however it is typed. @param {string} task @param {string} name */
export const worksNamed = (task, name) =>
  homework
    .all()
    .filter(
      (work) => work.task === task && (plain(work.name) || work.name) === (plain(name) || name),
    );

/** Unlike those of any namesake, while any are left. @param {Work[]} namesakes */
function freshPictures(namesakes) {
  const pairs = PICTURES.flatMap((one, at) => PICTURES.slice(at + 1).map((other) => [one, other]));
  const free = pairs.filter((pair) => !namesakes.some(({ pictures }) => areSame(pictures, pair)));
  return free[randomUint32() % free.length] ?? pairs[0];
}

/** Apart from anybody who has typed the same name. @param {string} task @param {string} name */
export function beginWork(task, name) {
  const pictures = freshPictures(worksNamed(task, name));
  /** @type {Work} */
  const work = { task, keys: keysOf(), name, pictures, attempts: [], at: 0, received: 0 };
  homework.put(work);
  return work;
}

/** Work from before there were pictures is opened once by its name. @param {Work[]} namesakes */
export function claimUnpictured(namesakes) {
  const work = namesakes.find(({ pictures }) => !pictures);
  if (!work) return undefined;
  const claimed = { ...work, pictures: freshPictures(namesakes) };
  homework.put(claimed);
  return claimed;
}

/**
 * @param {Work[]} namesakes
 * @param {string[]} guess
 * @returns {Work | "wrong" | "shut"}
 */
export function workBehind(namesakes, guess) {
  const wrongOf = (/** @type {Work} */ { wrong }) =>
    wrong && Math.abs(Date.now() - wrong.at) < SHUT_MS ? wrong.count : 0;
  const open = namesakes.filter((work) => wrongOf(work) < GUESSES);
  const found = open.find(({ pictures }) => areSame(pictures, guess));
  if (found) {
    homework.update(found.keys.id, (work) => work && { ...work, wrong: undefined });
    return found;
  }
  for (const { keys } of open)
    homework.amend(keys.id, (work) => ({ wrong: { count: wrongOf(work) + 1, at: Date.now() } }));
  return open.some((work) => wrongOf(work) + 1 < GUESSES) ? "wrong" : "shut";
}
