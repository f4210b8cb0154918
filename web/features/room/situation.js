// The one sentence that matters most to the people at this device.
import { relayTrouble } from "../../ui/relay-choice.js";
import { words } from "../../words/language.js";
import { isolated } from "../../words/phrases.js";
import { makersName, nameIn } from "./people.js";
import { hasExpired, isAway } from "./protocol/peer.js";
import * as rooms from "./protocol/room.js";

/** @import { Follower } from "./follower.js" */
/** @import { Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** What stands between this device and the room. @param {Visit} visit */
export function obstacleOf(visit) {
  const { peer, room, status, kept } = visit;
  const say = words.room;
  if (visit.isElsewhere) return say.elsewhere;
  if (status !== "online") return relayTrouble(status, kept.relay);
  if (peer.isOutdated) return say.outdated;
  if (!room) return hasExpired(peer) ? say.expired : say.seeking;
  if (visit.isRemoved) return say.removed(isolated(makersName(room)));
  if (rooms.broughtBy(room, visit.device).length === 0) return say.full;
  return peer.download && peer.download.parts.length > 0 ? say.receiving : "";
}

/**
 * Names a player who has left the game on purpose, if one has.
 * @param {Visit} visit
 * @param {Follower} follower
 */
export function departureOf({ room }, { game }) {
  const gone = room?.people.find(({ id, device }) => !device && game?.seats.includes(id));
  return gone ? words.room.left(isolated(gone.name)) : "";
}

/**
 * Who the game is waiting for, if it is.
 * @param {Visit} visit
 * @param {Follower} follower
 * @param {import("../../engine/engine.js").View} view
 */
export function absenceOf(visit, { game }, view) {
  const [{ room }, mover] = [visit, game?.seats[view.mover]];
  const isMissed = room && mover && !view.over && visit.misses(rooms.personOf(room, mover));
  return isMissed ? words.room.waitingFor(isolated(nameIn(room, mover))) : "";
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function beforeGame(visit, room) {
  const say = words.room;
  const maker = isolated(makersName(room));
  const { seats } = room.plan;
  if (visit.isMaker) return seats.length < rooms.FEWEST_SEATS ? say.invite : "";
  if (rooms.hasMakerLeft(room)) return say.left(maker);
  const isMakerAway = isAway(visit.peer, room.plan.maker);
  if (room.games.length > 0 && !isMakerAway) return say.receiving;
  if (isMakerAway) return say.makerAway(maker);
  const isLeftOut = rooms.peopleAt(room, visit.device).some((own) => !rooms.isSeated(room, own));
  return isLeftOut && seats.length >= rooms.MOST_SEATS ? say.noSeat : say.awaitsStart(maker);
}

/**
 * @param {Visit} visit
 * @param {Follower} follower
 * @param {import("../../engine/engine.js").View} view
 */
export function situationOf(visit, follower, view) {
  const [{ room }, { game, seats }] = [visit, follower];
  const say = words.room;
  // Under a game there is room for little, and the room's screen has the cause.
  if (game && visit.isOpen && ["unreachable", "silent"].includes(visit.status))
    return say.reconnecting;
  const obstacle = obstacleOf(visit);
  if (obstacle || !room) return obstacle;
  if (!game) return beforeGame(visit, room);
  if (follower.isBehind) return follower.isCatchingUp ? say.catchingUp : "";
  if (rooms.nextNumber(room) > game.number + 1) return say.nextGame;
  const absence = departureOf(visit, follower) || absenceOf(visit, follower, view);
  if (absence) return absence;
  if (view.over)
    return follower.wished > game.number ? say.awaitsStart(isolated(makersName(room))) : "";

  if (view.phase === "picking" && seats.includes(view.mover)) return say.yourTurn;
  if (seats.length > 0) return "";
  const hasMoved = rooms.broughtBy(room, visit.device).some(({ id }) => game.seats.includes(id));
  return hasMoved ? say.seatMoved : say.watching;
}
