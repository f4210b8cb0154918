// A deck may hold photos, so a device that lacks one pulls it from another, a part at a time.
// That keeps to the speed of the slower network, and leaves nothing stored on the relay.
import { digestOf } from "../../../platform/sealing.js";
import { letter, PART_LENGTH } from "./messages.js";
import { dealerOf, isErased } from "./room.js";

/** @import { Message, Outcome, Peer, Room } from "./protocol.js" */

/** How a game names its deck. @param {string} text */
export const labelOfDeck = (text) => ({
  digest: digestOf(text),
  parts: Math.ceil(text.length / PART_LENGTH),
});

/** The decks of a room's games, the latest game's first. @param {Room} room */
const labelsIn = (room) =>
  room.games.flatMap((game) => (game.deck && !isErased(room, game) ? game.deck : [])).reverse();

/**
 * Only those that the room has a use for.
 * @param {Room} room
 * @param {Peer["decks"]} decks
 */
export function decksFor(room, decks) {
  const digests = labelsIn(room).map(({ digest }) => digest);
  const kept = Object.entries(decks).filter(([digest]) => digests.includes(digest));
  return kept.length === Object.keys(decks).length ? decks : Object.fromEntries(kept);
}

/**
 * @param {Peer} peer
 * @param {string} text
 * @returns {Peer}
 */
export const withDeck = (peer, text) => ({
  ...peer,
  download: null,
  decks: { ...peer.decks, [digestOf(text)]: text },
});

/** @param {Peer} peer */
const lackedBy = ({ room, decks }) =>
  room ? labelsIn(room).find(({ digest }) => !Object.hasOwn(decks, digest)) : undefined;

/**
 * Asks for the next part, unless an answer is still to be expected. Each try asks another device.
 * @param {Peer} peer
 * @returns {Outcome}
 */
export function ask(peer) {
  const deck = lackedBy(peer)?.digest;
  const dealer = peer.room && dealerOf(peer.room)?.device;
  const holders = Object.keys(peer.others).sort(
    (a, b) => Number(b === dealer) - Number(a === dealer),
  );
  const begun = peer.download?.deck === deck ? peer.download : null;
  if (!deck || holders.length === 0 || begun?.isAsked) return { peer, letters: [] };
  const { parts = [], tries = 0 } = begun ?? {};
  return {
    peer: { ...peer, download: { deck, parts, tries, isAsked: true, isOverdue: false } },
    letters: [
      letter(peer, holders[tries % holders.length], { type: "ask", deck, part: parts.length }),
    ],
  };
}

/** An answer may take one whole tick. @param {Peer["download"]} download */
export function afterTick(download) {
  if (!download?.isAsked) return download;
  if (!download.isOverdue) return { ...download, isOverdue: true };
  return { ...download, isAsked: false, tries: download.tries + 1 };
}

/**
 * @param {Peer} peer
 * @param {Message & { type: "ask" }} message
 */
export function answer(peer, { from, deck, part }) {
  if (!Object.hasOwn(peer.decks, deck)) return [];
  const text = peer.decks[deck].slice(part * PART_LENGTH, (part + 1) * PART_LENGTH);
  return [letter(peer, from, { type: "part", deck, part, text })];
}

/**
 * @param {Peer} peer
 * @param {Message & { type: "part" }} message
 * @returns {Peer}
 */
export function withPart(peer, { deck, part, text }) {
  const [{ download }, lacked] = [peer, lackedBy(peer)];
  if (download?.deck !== deck || lacked?.digest !== deck) return peer;
  if (part !== download.parts.length) return peer;
  const parts = [...download.parts, text];
  if (parts.length < lacked.parts) {
    return { ...peer, download: { ...download, parts, isAsked: false } };
  }
  const whole = parts.join("");
  if (digestOf(whole) !== deck) return { ...peer, download: { ...download, parts: [] } };
  return withDeck(peer, whole);
}
