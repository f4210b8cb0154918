// The latest sittings. A game's own copy of its sitting is as of its deal, so these come first.
import { Engine } from "../../engine/index.js";
import { preference } from "../../platform/preferences.js";
import { isTextList } from "../../platform/shapes.js";
import { read, remove } from "../../platform/store.js";
import { YOU } from "../people/index.js";
import { hasJustRight, haveSameCompany, isSitting, peopleOf, plainSitting } from "./sitting.js";

/** @import { Sitting } from "./sitting.js" */

const MOST_KEPT = 8;

/** Those of another version are carried along unread. */
const stored = preference("sittings", Array.isArray, /** @type {unknown[]} */ ([]));

/** Before there were sittings, the last setup was stored as a query and names. */
function migrate() {
  const { query, names } = read("setup") ?? {};
  const { setup } = Engine.check(query);
  if (setup && isTextList(names)) stored.set([plainSitting(setup, names)]);
}

/** The latest first. */
export function listSittings() {
  if (stored.get().length === 0) migrate();
  return stored.get().filter(isSitting);
}

/** @param {Sitting} sitting */
export const latestOf = (sitting) => listSittings().find(({ id }) => id === sitting.id) ?? sitting;

/**
 * Starting afresh takes the place of the same game, unless people kept a score against each other.
 * @param {Sitting} sitting
 * @param {Sitting} older
 */
const replaces = (sitting, older) =>
  sitting.id === older.id ||
  (sitting.query === older.query &&
    haveSameCompany(sitting, older) &&
    !(older.score && peopleOf(older).length > 1));

/** @param {Sitting} sitting */
export function keepSitting(sitting) {
  const all = [sitting, ...listSittings().filter((older) => !replaces(sitting, older))];
  // However long ago, it says whom ぴったり is for.
  const lastJustRight = all.find(hasJustRight);
  const kept = all.filter((one, place) => place < MOST_KEPT || one === lastJustRight);
  stored.set([...kept, ...stored.get().filter((value) => !isSitting(value))]);
}

/** Their seats go on without a name. @param {string} id */
export function forgetPerson(id) {
  /** @param {Sitting} sitting */
  function without(sitting) {
    const person = peopleOf(sitting).length === 1 ? YOU : null;
    return {
      ...sitting,
      seats: sitting.seats.map((seat) => (seat.person === id ? { ...seat, person } : seat)),
    };
  }
  if (listSittings().length === 0) return;
  stored.set(stored.get().map((value) => (isSitting(value) ? without(value) : value)));
  remove("setup");
}
