// The one sentence that matters most to the people at this device.
import { relayTrouble } from "../../ui/relay-choice.js";
import { words } from "../../words/language.js";
import { spokenName } from "./people.js";
import * as company from "./protocol/company.js";
import { searchOf } from "./protocol/peer.js";
import * as rooms from "./protocol/room.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Game } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** What stands between this device and the room. @param {Visit} visit */
export function obstacleOf({ peer, inside, status, kept, isElsewhere }) {
  const say = words.room;
  if (isElsewhere) return say.elsewhere;
  if (status !== "online") return relayTrouble(status, kept.relay);
  if (peer.isOutdated) return say.outdated;
  if (!inside) return say[searchOf(peer)];
  if (company.isShutOut(inside))
    return say.removed(spokenName(inside.room, inside.room.plan.dealer));
  if (rooms.broughtBy(inside.room, peer.device).length === 0) return say.full;
  return peer.download && peer.download.parts.length > 0 ? say.receiving : "";
}

/**
 * Who the game cannot count on, if anyone.
 * @param {Inside} peer
 * @param {Game} game
 * @param {View} view
 */
export function absenceOf(peer, game, view) {
  const absentee = company.absenteeOf(peer, game, view);
  if (!absentee) return "";
  const name = spokenName(peer.room, absentee.id);
  return rooms.isIn(peer.room, absentee) ? words.room.waitingFor(name) : words.room.left(name);
}

/** Why the next game has not been dealt. @param {Inside} peer */
export function waitOf(peer) {
  const { room } = peer;
  const say = words.room;
  const [dealer, name] = [rooms.dealerOf(room), spokenName(room, room.plan.dealer)];
  if (company.deals(peer)) {
    if (rooms.seatsOf(room).length < rooms.FEWEST_SEATS) return say.invite;
    return company.hasWish(peer) ? say.wished : "";
  }
  if (!rooms.isIn(room, dealer)) return say.left(name);
  if (company.misses(peer, dealer))
    return (room.games.length > 0 ? say.waitingFor : say.dealerAway)(name);
  const isHeldBack = company.hasWish(peer) && company.isDealerChoosing(peer);
  return isHeldBack ? say.choosing(name) : say.awaitsStart(name);
}

/** With no game on this table. @param {Inside} peer */
function beforeGame(peer) {
  const { room } = peer;
  const say = words.room;
  const last = room.games.at(-1);
  if (last) return rooms.isErased(room, last) ? say.deckErased : say.receiving;
  return company.ownWatcher(peer) && !rooms.hasFreeSeat(room) ? say.noSeat : waitOf(peer);
}

/**
 * @param {Inside} peer
 * @param {Game} game
 */
function withNoSeat(peer, game) {
  const { room, device } = peer;
  const say = words.room;
  const brought = rooms.broughtBy(room, device).map(({ id }) => id);
  const hasMoved = rooms.playersOf(game).some((id) => id && brought.includes(id));
  if (hasMoved) return say.seatMoved;
  const isSeated = company.ownPeople(peer).some((person) => rooms.isSeated(room, person));
  return isSeated ? say.playsNext : say.watching;
}

/** @type {(visit: Visit, follower: Follower, view: View) => boolean} */
export const mayPick = (visit, { game, seats, isBehind }, { phase, mover }) =>
  !obstacleOf(visit) &&
  !isBehind &&
  game?.number === visit.room?.games.at(-1)?.number &&
  phase === "picking" &&
  seats.includes(mover);

/**
 * @param {Visit} visit
 * @param {Follower} follower
 * @param {View} view
 */
export function situationOf(visit, follower, view) {
  const [{ inside }, { game, seats }] = [visit, follower];
  const say = words.room;
  // Under a game there is room for little, and the room's screen has the cause.
  if (game && visit.isOpen && ["unreachable", "silent"].includes(visit.status))
    return say.reconnecting;
  const obstacle = obstacleOf(visit);
  if (obstacle || !inside) return obstacle;
  if (!game) return beforeGame(inside);
  if (follower.isBehind) return follower.isCatchingUp ? say.catchingUp : "";
  if (rooms.nextNumber(inside.room) > game.number + 1) return say.nextGame;
  if (view.over && follower.wished > game.number) return waitOf(inside);
  const absence = absenceOf(inside, game, view);
  if (absence) return absence;
  if (seats.length === 0) return withNoSeat(inside, game);
  return mayPick(visit, follower, view) ? say.yourTurn : "";
}
