import { Readable } from "node:stream";

/** @import { PublishPacket as Packet } from "aedes" */

/** What a message takes in memory besides its payload. */
const OVERHEAD_BYTES = 512;

/** @param {Packet} [packet] */
const bytesOf = (packet) => (packet?.payload.length ? packet.payload.length + OVERHEAD_BYTES : 0);

/** The filter that a topic shares with its siblings. @param {string} topic */
const familyOf = (topic) => topic.replace(/[^/]*$/, "+");

/**
 * Retained messages, as the two methods of aedes's persistence that keep them. Its own have no
 * bounds, and read every message for each subscription.
 * @param {import("./limits.js").Limits} limits
 */
export function retainedMessages({ storedBytes, storedMs }) {
  /** By topic, oldest first. @type {Map<string, { packet: Packet, storedAt: number }>} */
  const kept = new Map();
  /** @type {Map<string, Set<string>>} */
  const families = new Map();
  let bytes = 0;

  /** @param {string} topic */
  function forget(topic) {
    bytes -= bytesOf(kept.get(topic)?.packet);
    kept.delete(topic);
    const family = families.get(familyOf(topic));
    if (family?.delete(topic) && family.size === 0) families.delete(familyOf(topic));
  }

  function forgetExpired() {
    for (const [topic, { storedAt }] of kept) {
      if (Date.now() - storedAt < storedMs) break;
      forget(topic);
    }
  }

  return {
    /** @param {Packet} packet */
    hasRoomFor(packet) {
      forgetExpired();
      return bytes - bytesOf(kept.get(packet.topic)?.packet) + bytesOf(packet) <= storedBytes;
    },
    /** @param {Packet} packet */
    async storeRetained(packet) {
      forget(packet.topic);
      if (packet.payload.length === 0) return;
      // A copy, since a slice would keep all that arrived with it in memory.
      const payload = Buffer.alloc(packet.payload.length, packet.payload);
      kept.set(packet.topic, { packet: { ...packet, payload }, storedAt: Date.now() });
      const family = familyOf(packet.topic);
      families.set(family, (families.get(family) ?? new Set()).add(packet.topic));
      bytes += bytesOf(packet);
    },
    /** @param {string[]} filters Each a topic, or one that ends in "+". */
    createRetainedStreamCombi(filters) {
      forgetExpired();
      const topics = filters.flatMap((filter) => [...(families.get(filter) ?? [filter])]);
      return Readable.from(topics.flatMap((topic) => kept.get(topic)?.packet ?? []));
    },
  };
}
