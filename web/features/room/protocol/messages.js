// Whether what has arrived has the shape of a message.
import { isDevice, isId, isRoom, text } from "../../../household/rooms/shape.js";
import { upgradedRoom } from "../../../household/rooms/upgrade.js";
import { isCount, isFlag, shaped } from "../../../platform/shapes.js";

/** @import { Body, Message, Peer } from "./protocol.js" */

/** Goes up with any change to the messages, and to how a computer picks. */
export const VERSION = 2;
export const PART_LENGTH = 16_000;

const BODIES = new Map([
  ["room", shaped({ room: isRoom })],
  ["beat", shaped({ digest: isId, isAway: isFlag, isChoosing: isFlag })],
  ["ask", shaped({ deck: isId, part: isCount })],
  ["part", shaped({ deck: isId, part: isCount, text: text(PART_LENGTH) })],
  ["reaction", shaped({ person: isId, reaction: isCount })],
]);

/**
 * @param {any} data
 * @returns {Message | "newer-version" | "damaged"}
 */
export function readMessage(data) {
  if (isCount(data?.version) && data.version > VERSION) return "newer-version";
  // A relay may have kept it since the last release.
  const isOldRoom = data?.version === 1 && data.type === "room";
  const message = isOldRoom ? { ...data, version: VERSION, room: upgradedRoom(data.room) } : data;
  const isWhole =
    message?.version === VERSION && isDevice(message.from) && BODIES.get(message.type)?.(message);
  return isWhole ? message : "damaged";
}

/**
 * @param {Peer} peer
 * @param {string} to
 * @param {Body} body
 */
export const letter = (peer, to, body) => ({
  to,
  message: { version: VERSION, from: peer.device, ...body },
});
