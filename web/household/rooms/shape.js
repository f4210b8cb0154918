// Whether something, from storage or from another device, is a room. Its moves are the engine's to judge.
import { isCount, isFlag, isText, listOf, optional, shaped } from "../../platform/shapes.js";

/** @import { Check } from "../../platform/shapes.js" */

export const [MOST_SEATS, MOST_PEOPLE] = [4, 40];
/** So many still fit one message. */
export const MOST_GAMES = 5;
export const MOST_TERMS = 2 * MOST_PEOPLE;
const [MOST_PARTS, LONGEST_PAST, MOST_TIMES] = [400, 100, 1e6];
/** In code units, of which one character may take many. */
export const LONGEST_NAME = 400;

/** @type {(longest: number) => Check} */
export const text = (longest) => (value) => isText(value) && value.length <= longest;
/** @type {(check: Check, most: number) => Check} */
const list = (check, most) => (value) => listOf(check)(value) && value.length <= most;
/** @type {(most: number) => Check} */
const upTo = (most) => (value) => isCount(value) && value <= most;

/** @type {Check} */
export const isDevice = (value) => isText(value) && /^[\da-f]{12}$/.test(value);
export const isId = text(16);
const [isQuery, isWord] = [text(2000), optional(isId)];

const isPlan = shaped({
  revision: isCount,
  dealer: isId,
  rules: shaped({
    query: isQuery,
    evensUp: isFlag,
    since: isCount,
    deck: optional(shaped({ lineage: text(100), title: text(2000) })),
    terms: list(shaped({ id: isId, tries: isWord, again: isWord, strength: isWord }), MOST_TERMS),
  }),
  computers: list(isId, MOST_SEATS - 1),
  removed: list(isId, MOST_PEOPLE),
});

const isPerson = shaped({
  id: isId,
  name: text(LONGEST_NAME),
  animal: isId,
  strength: isId,
  arrival: isCount,
  device: (value) => value === "" || isDevice(value),
  queued: isCount,
  revision: isCount,
});

/** @type {Check} */
const isPlayed = (played) =>
  shaped({ query: optional(isQuery), seats: list(isId, MOST_SEATS), times: upTo(MOST_TIMES) })(
    played,
  ) && list(upTo(played.seats.length - 1), MOST_SEATS)(played.winners);

const isGame = shaped({
  number: isCount,
  save: isQuery,
  seats: list((id) => id === null || isId(id), MOST_SEATS),
  deck: optional(shaped({ digest: isId, parts: upTo(MOST_PARTS) })),
  past: list(isPlayed, LONGEST_PAST),
  changed: optional(shaped({ seat: upTo(MOST_SEATS - 1), tries: isCount })),
  picks: isText,
  term: isCount,
});

export const isRoom = shaped({
  plan: isPlan,
  people: list(isPerson, MOST_PEOPLE),
  games: list(isGame, MOST_GAMES),
  reached: list(shaped({ id: isId, number: isCount }), MOST_PEOPLE),
  erased: list(isCount, MOST_GAMES),
  wanted: isCount,
});
