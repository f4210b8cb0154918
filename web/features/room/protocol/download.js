// A deck may hold photos, so a device that lacks one pulls it from another, a part at a time.
// That keeps to the speed of the slower network, and leaves nothing stored on the relay.
import { digestOf } from "../../../platform/sealing.js";
import { letter, PART_LENGTH } from "./messages.js";

/** @import { Message, Outcome, Peer } from "./protocol.js" */

/** How a game names its deck. @param {string} text */
export const labelOfDeck = (text) => ({
  digest: digestOf(text),
  parts: Math.ceil(text.length / PART_LENGTH),
});

/**
 * Decks of games that the room has dropped go too.
 * @param {Peer} peer
 * @param {string} text
 * @returns {Peer}
 */
export function withDeck(peer, text) {
  const inUse = Object.entries(peer.decks).filter(([digest]) =>
    peer.room?.games.some(({ deck }) => deck?.digest === digest),
  );
  return { ...peer, download: null, decks: Object.fromEntries([...inUse, [digestOf(text), text]]) };
}

/** @param {Peer} peer */
const lackedBy = ({ room, decks }) =>
  room?.games.find(({ deck }) => deck && !Object.hasOwn(decks, deck.digest))?.deck;

/**
 * Asks for the next part, unless an answer is still to be expected. Each try asks another device.
 * @param {Peer} peer
 * @returns {Outcome}
 */
export function ask(peer) {
  const deck = lackedBy(peer)?.digest;
  const maker = peer.room?.plan.maker;
  const holders = Object.keys(peer.others).sort(
    (a, b) => Number(b === maker) - Number(a === maker),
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
