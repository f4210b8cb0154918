// One device's side of a room, as a pure state machine. It counts ticks and reads no clock, so
// devices need not agree on the time.
import { digestOf } from "../../../platform/sealing.js";
import { afterTick, answer, ask, decksFor, withDeck, withPart } from "./download.js";
import { merged } from "./merge.js";
import { letter, readMessage } from "./messages.js";

/** @import { Input, Judge, Message, Outcome, Peer, Room } from "./protocol.js" */

export const TICK_MS = 2000;
/** Ticks of silence after which a device is taken to be gone. */
const PATIENCE = 3;
/** The relay may have lost a room while its maker is in a chat app, sending the link. */
const PATIENCE_WITH_MAKER = 60;

/**
 * @param {string} device
 * @param {Room | null} room
 * @param {Peer["decks"]} decks
 * @returns {Peer}
 */
export const newPeer = (device, room = null, decks = {}) => ({
  device,
  room,
  digest: room ? digestOf(JSON.stringify(room)) : "",
  decks,
  attention: { isAway: false, isChoosing: false },
  ticks: null,
  relayed: "",
  others: {},
  download: null,
  isOutdated: false,
});

/**
 * Until a tick has passed online, nobody is known to be away.
 * @param {Peer} peer
 * @param {string} device
 */
export const isAway = (peer, device) =>
  device !== peer.device && (peer.others[device]?.isAway ?? Boolean(peer.ticks));

/** How it stands with a room that nobody has sent yet. @param {Peer} peer */
export function searchOf({ ticks }) {
  if ((ticks ?? 0) < PATIENCE) return "seeking";
  return (ticks ?? 0) < PATIENCE_WITH_MAKER ? "awaitsMaker" : "expired";
}

/** @param {Peer} peer */
const beat = (peer) =>
  letter(peer, "live", { type: "beat", digest: peer.digest, ...peer.attention });

/**
 * Sends the room, if someone holds another.
 * @param {Peer} peer
 * @param {string} theirs Its digest.
 */
const correction = (peer, theirs) =>
  peer.room && peer.digest !== theirs
    ? [letter(peer, "state", { type: "room", room: peer.room })]
    : [];

/**
 * @param {Peer} peer
 * @param {Room} room
 */
function holding(peer, room) {
  const digest = digestOf(JSON.stringify(room));
  if (digest === peer.digest) return peer;
  return { ...peer, room, digest, decks: decksFor(room, peer.decks) };
}

/**
 * @param {Peer} peer
 * @param {Room} theirs
 * @param {Judge} judge
 * @returns {Outcome}
 */
function hearRoom(peer, theirs, judge) {
  const relayed = digestOf(JSON.stringify(theirs));
  if (relayed === peer.digest) return { peer: { ...peer, relayed }, letters: [] };
  const room = merged(peer.room ?? theirs, theirs);
  const verdict = room.games
    .filter((game) => !peer.room?.games.includes(game))
    .map(judge)
    .find(Boolean);
  if (verdict) return refuse(peer, verdict);
  const next = { ...holding(peer, room), relayed };
  // A copy that is merely old is corrected at the next tick, or its late repeats would echo for ever.
  return { peer: next, letters: next.digest === peer.digest ? [] : correction(next, relayed) };
}

/**
 * @param {Peer} peer
 * @param {Message & { type: "beat" }} message
 * @returns {Outcome}
 */
function hearBeat(peer, { from, digest, isAway, isChoosing }) {
  if (from === peer.device) return { peer, letters: [] };
  return {
    peer: { ...peer, others: { ...peer.others, [from]: { silence: 0, isAway, isChoosing } } },
    letters: [...correction(peer, digest), ...(peer.others[from] ? [] : [beat(peer)])],
  };
}

/**
 * @param {Peer} peer
 * @param {string} cause
 * @returns {Outcome}
 */
const refuse = (peer, cause) => ({
  peer: cause === "newer-version" ? { ...peer, isOutdated: true } : peer,
  letters: [],
});

/**
 * @param {Peer} peer
 * @param {unknown} data
 * @param {Judge} judge
 * @returns {Outcome}
 */
function hear(peer, data, judge) {
  const message = readMessage(data);
  if (typeof message === "string") return refuse(peer, message);
  switch (message.type) {
    case "room":
      return hearRoom(peer, message.room, judge);
    case "beat":
      return hearBeat(peer, message);
    case "ask":
      return { peer, letters: answer(peer, message) };
    case "part":
      return { peer: withPart(peer, message), letters: [] };
    case "reaction":
      return { peer, letters: [], reaction: message };
  }
}

/**
 * @param {Peer} peer
 * @returns {Outcome}
 */
function tick(peer) {
  if (peer.ticks === null) return { peer, letters: [] };
  const others = Object.entries(peer.others)
    .filter(([, { silence }]) => silence < PATIENCE)
    .map(([device, other]) => [device, { ...other, silence: other.silence + 1 }]);
  return {
    peer: {
      ...peer,
      ticks: peer.ticks + 1,
      others: Object.fromEntries(others),
      download: afterTick(peer.download),
    },
    letters: [beat(peer), ...correction(peer, peer.relayed)],
  };
}

/**
 * @param {Peer} peer
 * @param {Input} input
 * @param {Judge} judge
 * @returns {Outcome}
 */
function respond(peer, input, judge) {
  switch (input.type) {
    case "online":
      return {
        peer: { ...peer, ticks: 0, relayed: "" },
        letters: [beat(peer), ...correction(peer, "")],
      };
    case "offline":
      return { peer: { ...peer, ticks: null, others: {} }, letters: [] };
    case "tick":
      return tick(peer);
    case "attention": {
      const next = { ...peer, attention: { ...peer.attention, ...input.attention } };
      return { peer: next, letters: [beat(next)] };
    }
    case "edit": {
      const next = holding(peer, input.room);
      return {
        peer: input.deck ? withDeck(next, input.deck) : next,
        letters: correction(next, peer.digest),
      };
    }
    case "message":
      return hear(peer, input.data, judge);
  }
}

/**
 * @param {Peer} peer
 * @param {Input} input
 * @param {Judge} judge
 * @returns {Outcome}
 */
export function step(peer, input, judge) {
  const outcome = respond(peer, input, judge);
  const asking = ask(outcome.peer);
  return { ...outcome, peer: asking.peer, letters: [...outcome.letters, ...asking.letters] };
}
