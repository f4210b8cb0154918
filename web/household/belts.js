// Each person's place in the dojo. Their belt is the only rank that is ever shown.
import { Engine } from "../engine/index.js";
import { isText } from "../platform/shapes.js";
import { LocalCollection, ownedByPerson } from "./store/index.js";

/** @import { DojoPath, Place } from "../engine/dojo.js" */

/** @type {LocalCollection<Place & { person: string }>} */
export const belts = new LocalCollection({
  name: "belt",
  keyOf: ({ person }) => person,
  isValid: (/** @type {any} */ record) => isText(record?.person) && !Engine.dojoPath(record).error,
  merge: (older, newer) => ({ person: newer.person, ...Engine.furtherPlace(older, newer) }),
  withPeople: ownedByPerson,
  worth: 10,
});

/** @param {string | null | undefined} person */
export const dojoPathOf = (person) =>
  /** @type {DojoPath} */ (Engine.dojoPath(person ? belts.get(person) : undefined));

/** Undefined for someone who has yet to win one. @param {string | null | undefined} person */
export const beltOf = (person) =>
  dojoPathOf(person).steps.findLast(({ state }) => state === "beaten")?.level;

/**
 * A loss moves a place back, but only the one that its game began from: another tab may have gone on.
 * @param {string} person
 * @param {Place} from
 * @param {Place} to
 */
export const movePlace = (person, from, to) =>
  belts.update(person, (stored) => {
    const isUnchanged = JSON.stringify(Engine.furtherPlace(stored, from)) === JSON.stringify(from);
    return { person, ...(isUnchanged ? to : Engine.furtherPlace(stored, to)) };
  });
