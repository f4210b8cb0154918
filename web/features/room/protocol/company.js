// Who is there, as one device sees it, and what that lets the device do.
import { isAway } from "./peer.js";
import * as rooms from "./room.js";

/** @import { Game, Peer, Person, Room } from "./protocol.js" */
/** A device that has the room. @typedef {Peer & { room: Room }} Inside */

/** @param {Inside} peer */
export const ownPeople = ({ room, device }) => rooms.peopleAt(room, device);

/** Everyone at it has been removed. @param {Inside} peer */
export const isShutOut = (peer) =>
  ownPeople(peer).length === 0 && peer.room.people.some(({ device }) => device === peer.device);

/**
 * Not to be heard from, removed or gone.
 * @param {Inside} peer
 * @param {Person | undefined} person
 */
export const misses = (peer, person) =>
  !person || !rooms.isIn(peer.room, person) || isAway(peer, person.device);

/** @param {Inside} peer */
export const deals = (peer) => ownPeople(peer).some(({ id }) => id === peer.room.plan.dealer);

/** The dealer's device says so itself, so a page that has crashed holds nobody up. @param {Inside} peer */
export const isDealerChoosing = (peer) =>
  deals(peer)
    ? peer.attention.isChoosing
    : Boolean(peer.others[rooms.dealerOf(peer.room)?.device ?? ""]?.isChoosing);

/** Whether someone's もう一回 has yet to be granted. @param {Inside} peer */
export const hasWish = ({ room }) => room.wanted === rooms.nextNumber(room);

/** @param {Inside} peer */
export const owesDeal = (peer) => hasWish(peer) && deals(peer) && !isDealerChoosing(peer);

/**
 * Who here may take over the dealing: anyone seated while the dealer is missed, and always the maker.
 * @param {Inside} peer
 */
export function heirToDealing(peer) {
  const { room } = peer;
  const isVacant = misses(peer, rooms.dealerOf(room));
  /** @param {Person} person */
  const mayDeal = (person) =>
    person === room.people[0] || (isVacant && rooms.isSeated(room, person));
  return deals(peer) ? undefined : ownPeople(peer).find(mayDeal);
}

/**
 * Whether a player may go on at this device: one who is missed, or one who was here before.
 * @param {Inside} peer
 * @param {Person} person
 */
export const mayMoveHere = (peer, person) =>
  person.device !== peer.device &&
  !peer.room.plan.removed.includes(person.id) &&
  (rooms.isPlaying(peer.room, person) || person.queued > 0) &&
  (misses(peer, person) || person.id.startsWith(peer.device));

/** Someone here with no seat for the next game. @param {Inside} peer */
export const ownWatcher = (peer) =>
  ownPeople(peer).find((person) => !rooms.isSeated(peer.room, person));

/** Those whose seat for the next game a watcher may have. @param {Inside} peer */
export const absentSitters = (peer) =>
  peer.room.people.filter((person) => rooms.isSeated(peer.room, person) && misses(peer, person));

/**
 * A player whom a game cannot count on: one who is out of the room, or is away at their turn.
 * @param {Inside} peer
 * @param {Game} game
 * @param {{ mover: number, over: boolean }} view
 */
export function absenteeOf(peer, game, { mover, over }) {
  const players = rooms.playersOf(game).map((id) => rooms.personOf(peer.room, id));
  if (over) return undefined;
  if (players[mover] && misses(peer, players[mover])) return players[mover];
  return players.find((person) => person && !rooms.isIn(peer.room, person));
}
