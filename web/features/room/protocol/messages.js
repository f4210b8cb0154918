// Whether what has arrived has the shape of a message. Its moves are the engine's to judge.
import { isCount } from "../../../platform/shapes.js";
import { MOST_PEOPLE } from "./merge.js";
import { MOST_SEATS } from "./room.js";

/** @import { Body, Message, Peer, Room } from "./protocol.js" */

/** Goes up with any change to the messages, and to how a computer picks. */
export const VERSION = 1;
/** In code units, of which one character may take many. */
export const LONGEST_NAME = 400;
export const [PART_LENGTH, MOST_PARTS] = [16_000, 400];

/** @typedef {(value: any) => boolean} Check */

/** @type {(longest: number) => Check} */
const text = (longest) => (value) => typeof value === "string" && value.length <= longest;
/** @type {(check: Check, most: number) => Check} */
const list = (check, most) => (value) =>
  Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
const record = (fields) => (value) =>
  Object.entries(fields).every(([name, check]) => check(value?.[name]));

/** @type {Check} */
const isDevice = (value) => typeof value === "string" && /^[\da-f]{12}$/.test(value);
const isId = text(16);
const isPersonsSeat = record({ person: isId });
const isComputersSeat = record({ computer: isId, person: (value) => value === undefined });

/** @type {(value: unknown) => value is Room} */
export const isRoom = /** @type {any} */ (
  record({
    plan: record({
      revision: isCount,
      maker: isDevice,
      seats: list((seat) => isPersonsSeat(seat) || isComputersSeat(seat), MOST_SEATS),
      removed: list(isDevice, MOST_PEOPLE),
    }),
    people: list(
      record({
        id: isId,
        name: text(LONGEST_NAME),
        animal: isId,
        arrival: isCount,
        device: (value) => value === "" || isDevice(value),
        revision: isCount,
      }),
      MOST_PEOPLE,
    ),
    games: list(
      record({
        number: isCount,
        save: text(2000),
        seats: list(orNull(isId), MOST_SEATS),
        deck: orNull(record({ digest: isId, parts: (n) => isCount(n) && n <= MOST_PARTS })),
        score: orNull((score) => typeof score === "object" && JSON.stringify(score).length < 2000),
        picks: (log) => typeof log === "string",
        term: isCount,
      }),
      2,
    ),
    wanted: isCount,
  })
);

const BODIES = new Map([
  ["room", record({ room: isRoom })],
  ["beat", record({ digest: isId, isAway: (value) => typeof value === "boolean" })],
  ["ask", record({ deck: isId, part: isCount })],
  ["part", record({ deck: isId, part: isCount, text: text(PART_LENGTH) })],
  ["reaction", record({ person: isId, reaction: isCount })],
]);

/**
 * @param {any} data
 * @returns {Message | "newer-version" | "damaged"}
 */
export function readMessage(data) {
  if (isCount(data?.version) && data.version > VERSION) return "newer-version";
  const isWhole = data?.version === VERSION && isDevice(data.from) && BODIES.get(data.type)?.(data);
  return isWhole ? data : "damaged";
}

/**
 * @param {Peer} peer
 * @param {string} to
 * @param {Body} body
 */
export const letter = (peer, to, body) => ({
  to,
  message: { version: VERSION, from: peer.device, ...body },
});
