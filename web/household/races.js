// The races that have been run against friends' games, and the first attempts that count in them.
import { isCount, isText, oneOf, optional, shaped } from "../platform/shapes.js";
import { Collection, ownedByPerson } from "./store/index.js";

/** @import { Race, Run, Standing } from "../engine/engine.js" */

/**
 * A person's first finished game of a deal, which is the one that counts in any race.
 * @typedef {object} FirstAttempt
 * @property {string | null} person
 * @property {string} deal Names the setup and the deal.
 * @property {string} code
 * @property {number} at
 * @property {string} [lineage]
 */

/**
 * @typedef {object} Contest
 * @property {string | null} person
 * @property {string} code The friend's replay code.
 * @property {number} at
 * @property {string} query What opens its deal.
 * @property {string} [lineage]
 * @property {Run} own
 * @property {Run} rival
 * @property {Standing} outcome
 * @property {Race["decidedBy"]} decidedBy
 * @property {Friend} [friend]
 */

/** As they were named here: a person of this device, or a guest by name. @typedef {{ person?: string, name?: string }} Friend */

const isRun = shaped({ ms: isCount, turns: isCount, pairs: isCount });

/** @template {{ at: number }} T @param {T} older @param {T} newer */
const earlier = (older, newer) => (newer.at < older.at ? newer : older);

/** @type {(person: string | null, what: string) => string} */
export const raceKey = (person, what) => `${person} ${what}`;

/** @type {Collection<FirstAttempt>} */
export const firstAttempts = new Collection({
  name: "first-attempts",
  keyOf: ({ person, deal }) => raceKey(person, deal),
  isValid: shaped({ person: optional(isText), deal: isText, code: isText, at: isCount }),
  merge: earlier,
  withPeople: ownedByPerson,
  deckOf: ({ lineage }) => lineage,
  keptForDays: 365,
});

/** @type {Collection<Contest>} */
export const contests = new Collection({
  name: "races",
  keyOf: ({ person, code }) => raceKey(person, code),
  isValid: shaped({
    person: optional(isText),
    code: isText,
    query: isText,
    at: isCount,
    own: isRun,
    rival: isRun,
    outcome: oneOf(["won", "drawn", "lost"]),
    decidedBy: oneOf(["pairs", "turns", "time", null]),
    friend: optional(shaped({ person: optional(isText), name: optional(isText) })),
  }),
  merge: (older, newer) => ({ ...earlier(older, newer), friend: newer.friend ?? older.friend }),
  withPeople(contest, heirOf) {
    const friend = contest.friend?.person;
    const heir = friend && heirOf(friend);
    const named = friend ? { ...contest, friend: heir ? { person: heir } : undefined } : contest;
    return ownedByPerson(named, heirOf);
  },
  deckOf: ({ lineage }) => lineage,
  worth: 1,
});
