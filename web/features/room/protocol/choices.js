// What a device may do about one person in the room.
import * as changes from "./changes.js";
import * as company from "./company.js";
import * as rooms from "./room.js";

/** @import { Person, Room } from "./protocol.js" */

/** @typedef {"moveHere" | "seat" | "sitInstead" | "remove" | "letBack"} Name */

/**
 * @param {company.Inside} peer
 * @param {Person} person
 * @returns {Map<Name, (room: Room) => Room>}
 */
export function choicesFor(peer, person) {
  const { room, device } = peer;
  const { id } = person;
  const own = company.ownPeople(peer);
  const [deals, watcher] = [company.deals(peer), company.ownWatcher(peer)];
  const [isHere, isIn] = [own.includes(person), rooms.isIn(room, person)];
  const isWatching = isIn && !rooms.isSeated(room, person);

  /** @type {ReturnType<typeof choicesFor>} */
  const choices = new Map();
  if (company.mayMoveHere(peer, person))
    choices.set("moveHere", (now) => changes.withPeopleMoved(now, [id], person.device, device));
  if (isWatching && (deals || isHere) && rooms.hasFreeSeat(room))
    choices.set("seat", (now) => changes.withSeat(now, id));
  if (watcher && company.absentSitters(peer).includes(person))
    choices.set("sitInstead", (now) => changes.withSeat(now, watcher.id, id));
  if (isHere && own.length > 1 && id !== room.plan.dealer)
    choices.set("remove", (now) => changes.withPeopleMoved(now, [id], device, ""));
  if (deals && isIn && !isHere) choices.set("remove", (now) => changes.withRemoval(now, person));
  if (deals && room.plan.removed.includes(id))
    choices.set("letBack", (now) => changes.withRemovalUndone(now, person));
  return choices;
}
