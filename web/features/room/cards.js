// The decks that a room plays with.
import { Engine } from "../../engine/index.js";
import { deckOf, newestOf, titleOf } from "../../household/decks/index.js";
import { deckIn, roomDecks } from "../../household/rooms/index.js";

/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Peer } from "./protocol/protocol.js" */

/** How the rules name it. @param {Deck | null | undefined} deck */
export const named = (deck) => (deck ? { lineage: deck.lineage, title: titleOf(deck) } : null);

/**
 * The newest version of the rules' deck. A dealer who has taken over has only the rows of an earlier
 * game. Null if it is not on this device, and undefined if the rules need none.
 * @param {Inside} peer
 */
export async function deckFor({ room, decks }) {
  const { query, deck } = room.plan.rules;
  const { setup } = Engine.check(query);
  if (setup?.faces !== "deck") return undefined;
  const name = deck?.lineage ?? setup.deck;
  const parts = () => Object.values(decks).map(deckIn);
  return (
    (await (deck ? deckOf(name) : newestOf(name))) ??
    parts().findLast((part) => part?.lineage === name || part?.id === name) ??
    null
  );
}

/** One that cannot be read here is fetched from another device again. @param {string} secret */
export async function keptDecks(secret) {
  const kept = await roomDecks.all(`${secret}/`).catch(() => []);
  return Object.fromEntries(kept.map(({ digest, text }) => [digest, text]));
}

/** @type {(secret: string, decks: Peer["decks"], before: Peer["decks"]) => void} */
export function keepDecks(secret, decks, before) {
  for (const digest of Object.keys(before)) {
    if (!Object.hasOwn(decks, digest)) roomDecks.remove(`${secret}/${digest}`);
  }
  for (const [digest, text] of Object.entries(decks)) {
    const deck = Object.hasOwn(before, digest) ? undefined : deckIn(text);
    if (deck) roomDecks.put({ secret, digest, lineage: deck.lineage, text });
  }
}
