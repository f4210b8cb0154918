import { Readable } from "node:stream";

/** @import { PublishPacket as Packet } from "aedes" */
/** @import { Disk, Retained } from "./disk.js" */

/** What a message takes in memory besides its payload. */
const OVERHEAD_BYTES = 512;

/** @param {Packet | Retained} [message] */
const bytesOf = (message) =>
  message?.payload.length ? message.payload.length + OVERHEAD_BYTES : 0;

/** The filter that a topic shares with its siblings. @param {string} topic */
const familyOf = (topic) => topic.replace(/[^/]*$/, "+");

/**
 * Retained messages, in memory and on the disk. aedes's own stores have no bounds and no age, and
 * read every message for each subscription.
 * @param {import("./limits.js").Limits} limits
 * @param {Disk} [disk]
 */
export function retainedMessages({ storedBytes, storedMs }, disk) {
  /** By topic, oldest first. @type {Map<string, Retained>} */
  const kept = new Map();
  /** @type {Map<string, Set<string>>} */
  const families = new Map();
  let bytes = 0;

  /** @param {Retained} message */
  function remember(message) {
    const family = familyOf(message.topic);
    kept.set(message.topic, message);
    families.set(family, (families.get(family) ?? new Set()).add(message.topic));
    bytes += bytesOf(message);
  }

  /** @param {string} topic */
  function forget(topic) {
    bytes -= bytesOf(kept.get(topic));
    kept.delete(topic);
    const family = families.get(familyOf(topic));
    if (family?.delete(topic) && family.size === 0) families.delete(familyOf(topic));
  }

  function forgetExpired() {
    for (const [topic, { storedAt }] of kept) {
      if (Date.now() - storedAt < storedMs) break;
      forget(topic);
      disk?.write(topic);
    }
  }

  for (const message of disk?.takeMessages().sort((a, b) => a.storedAt - b.storedAt) ?? []) {
    remember({ ...message, storedAt: Math.min(message.storedAt, Date.now()) });
  }
  forgetExpired();

  return {
    /** @param {Packet} packet */
    hasRoomFor(packet) {
      forgetExpired();
      return bytes - bytesOf(kept.get(packet.topic)) + bytesOf(packet) <= storedBytes;
    },
    /**
     * @param {Packet} packet With no payload, it erases.
     * @returns {Promise<boolean>} False if the disk failed.
     */
    async keep({ topic, payload, qos }) {
      forget(topic);
      if (payload.length > 0) {
        // A copy, since a slice would keep all that arrived with it in memory.
        const copy = Buffer.alloc(payload.length, payload);
        remember({ topic, payload: copy, qos, storedAt: Date.now() });
      }
      return disk?.write(topic, kept.get(topic)) ?? true;
    },
    /** @param {string[]} filters Each a topic, or one that ends in "+". */
    matching(filters) {
      forgetExpired();
      const topics = filters.flatMap((filter) => [...(families.get(filter) ?? [filter])]);
      return Readable.from(topics.flatMap((topic) => kept.get(topic) ?? []));
    },
  };
}
