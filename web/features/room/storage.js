// What a device keeps of its rooms, so that it comes back to its own seat with no question.
import { databaseOf } from "../../platform/database.js";
import { preference } from "../../platform/preferences.js";
import { isCount } from "../../platform/shapes.js";
import * as store from "../../platform/store.js";

/** @import { Peer, Room } from "./protocol/protocol.js" */
/** @import { Shown } from "./protocol/trail.js" */

/** @typedef {{ name: string, animal: string }} Who As typed and chosen: either may be empty. */

/**
 * What the maker has chosen to play.
 * @typedef {object} Rules
 * @property {string} query
 * @property {{ id: string, lineage: string, title: string }} [deck]
 * @property {string[]} seats Whose handicaps the query's are.
 */

/**
 * @typedef {object} Kept
 * @property {number} version
 * @property {number} at
 * @property {string} secret
 * @property {string} relay
 * @property {string} device
 * @property {Who} who
 * @property {Room | null} room
 * @property {(Shown & { save: string, resultId: string }) | null} shown
 * @property {Rules} [rules]
 * @property {string[]} [left] The people who left the room from this device.
 */

const VERSION = 1;
const [ROOM, TAB] = ["room:", "room-tab:"];
const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
const OFFERED_FOR_MS = 24 * 3600 * 1000;
const database = databaseOf("room", ["decks"]);

/** Who last entered a room from this device. */
export const lastWho = preference(
  "room-who",
  (value) => typeof value?.name === "string" && typeof value.animal === "string",
  { name: "", animal: "" },
);

/**
 * @param {string} secret
 * @returns {Kept | undefined}
 */
export function readKept(secret) {
  const kept = store.read(ROOM + secret);
  return kept?.version === VERSION && isCount(kept.at) && kept.secret === secret ? kept : undefined;
}

/** @param {Omit<Kept, "version" | "at">} kept */
export const writeKept = (kept) =>
  store.write(ROOM + kept.secret, { ...kept, version: VERSION, at: Date.now() });

/** The latest first. */
const allKept = () =>
  store
    .keysStartingWith(ROOM)
    .flatMap((key) => readKept(key.slice(ROOM.length)) ?? [])
    .sort((one, other) => other.at - one.at);

/** Whether there is anyone or anything to come back to. @param {Pick<Kept, "room">} kept */
export const isLivedIn = ({ room }) =>
  Boolean(room && (room.people.length > 1 || room.games.length > 0));

/** The room to offer a way back to. @param {string} [except] The secret of the one in use. */
export const lastRoom = (except) =>
  allKept().find(
    (kept) => kept.secret !== except && isLivedIn(kept) && Date.now() - kept.at < OFFERED_FOR_MS,
  );

/** @param {Kept} kept */
export const namesIn = ({ room }) =>
  room?.people.flatMap(({ name, device }) => (device ? name : [])) ?? [];

/**
 * A deck that cannot be read or written here is fetched from another device again.
 * @param {string} secret
 * @returns {Promise<Peer["decks"]>}
 */
export const readDecks = (secret) =>
  database()
    .then(async (opened) => (await opened.get("decks", secret)) ?? {})
    .catch(() => ({}));

/**
 * @param {string} secret
 * @param {Peer["decks"]} decks
 */
export const writeDecks = (secret, decks) =>
  database()
    .then((opened) => opened.put("decks", decks, secret))
    .catch(() => {});

/**
 * The tab that opened a room last has it.
 * @param {string} secret
 * @param {string} tab
 * @returns Whether this one still does.
 */
export function claim(secret, tab) {
  const isNoted = store.write(TAB + secret, tab);
  return () => !isNoted || (store.read(TAB + secret) ?? tab) === tab;
}

export function forgetOldRooms() {
  for (const { secret } of allKept().filter(({ at }) => Date.now() - at > KEPT_FOR_MS)) {
    store.remove(ROOM + secret);
    store.remove(TAB + secret);
    database()
      .then((opened) => opened.delete("decks", secret))
      .catch(() => {});
  }
}
