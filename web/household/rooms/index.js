// The rooms that this device has been in. No backup holds one, since two devices cannot share a seat.
import { isCount, isText, isTextList, listOf, optional, shaped } from "../../platform/shapes.js";
import { deckFromJson } from "../decks/json.js";
import { Collection, LocalCollection } from "../store/index.js";
import { isDevice, isRoom, MOST_GAMES } from "./shape.js";

/** @import { Kept } from "./room.js" */

const KEPT_FOR_DAYS = 30;

/**
 * The room goes on. The others hear of it when this device is next there, and drop their copies.
 * @param {Kept} kept
 * @param {string} lineage
 * @returns {Kept}
 */
function withoutDeck(kept, lineage) {
  const { room, own } = kept;
  if (!room) return kept;
  const { rules, dealer, revision } = room.plan;
  const numbers = kept.lent.flatMap((loan) => (loan.lineage === lineage ? loan.number : []));
  const isOwn = numbers.length > 0 || own.some(({ id }) => id === dealer);
  const plan =
    isOwn && rules.deck?.lineage === lineage
      ? { ...room.plan, revision: revision + 1, rules: { ...rules, deck: null } }
      : room.plan;
  const erased = [...room.erased, ...numbers].sort((one, other) => one - other).slice(-MOST_GAMES);
  const lent = kept.lent.filter((loan) => loan.lineage !== lineage);
  return { ...kept, lent, room: { ...room, plan, erased } };
}

/** @type {LocalCollection<Kept>} */
export const keptRooms = new LocalCollection({
  name: "visit",
  keyOf: ({ secret }) => secret,
  isValid: shaped({
    secret: isText,
    relay: isText,
    device: isDevice,
    at: isCount,
    own: listOf(shaped({ id: isText, person: isText })),
    room: optional(isRoom),
    shown: optional(shaped({ number: isCount, opening: isText, picks: isText })),
    lent: listOf(shaped({ number: isCount, lineage: isText })),
    left: isTextList,
  }),
  withPeople(kept, heirOf) {
    const own = kept.own.map(({ id, person }) => ({ id, person: heirOf(person) ?? "" }));
    // The room holds their name.
    return own.every(({ person }) => person) ? { ...kept, own } : undefined;
  },
  withoutDeck,
  keptForDays: KEPT_FOR_DAYS,
  isBackedUp: () => false,
});

/** Whether there is anyone or anything to come back to. @param {Kept} kept */
export const isLivedIn = ({ room }) =>
  Boolean(room && (room.people.length > 1 || room.games.length > 0));

/** @param {string} text As it travels. */
export function deckIn(text) {
  try {
    return deckFromJson(JSON.parse(text)).deck;
  } catch {
    return undefined;
  }
}

/**
 * The rows that were dealt in a room's games, as the text in which they travel.
 * @type {Collection<{ secret: string, digest: string, lineage: string, text: string }>}
 */
export const roomDecks = new Collection({
  name: "room-decks",
  keyOf: ({ secret, digest }) => `${secret}/${digest}`,
  isValid: shaped({ secret: isText, digest: isText, lineage: isText, text: isText }),
  deckOf: ({ lineage }) => lineage,
  keptForDays: KEPT_FOR_DAYS,
  surplus: (all) => all.filter(({ secret }) => !keptRooms.get(secret)),
  isBackedUp: () => false,
});
