// A room's or a class's use of a relay. It carries bytes, and knows nothing of what they say.
import { Line, SLOW_RETRY_MS } from "./relay-line.js";
import { channelOf, newSecret } from "./sealing.js";

/** @typedef {import("./relay-line.js").RelayStatus} RelayStatus */

/** MQTT has no way to say that nothing is retained. */
const READ_BACK_MS = 3000;

/** By address. @type {Map<string, Line>} */
const lines = new Map();

/**
 * Everyone who opens an address shares one connection, so a retained message may come again when
 * another subscribes to it.
 * @param {string} address
 * @param {object} listener
 * @param {string[]} listener.topics The last level of each may be "+".
 * @param {(topic: string, bytes: Uint8Array) => void} listener.received
 * @param {(status: RelayStatus) => void} listener.changed Never called before this has returned.
 */
export function openRelay(address, { topics, received, changed }) {
  const line = lines.get(address) ?? new Line(address);
  lines.set(address, line);
  /** @type {RelayStatus} */
  let status = "connecting";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  const isOpen = () => line.watchers.has(follow);
  const connection = () => (isOpen() && status === "online" ? line.connection : undefined);

  /** @param {RelayStatus} next */
  function become(next) {
    if (next === status || !isOpen()) return;
    status = next;
    changed(status);
  }

  async function follow() {
    clearTimeout(retry);
    const asked = line.connection;
    if (!asked || !isOpen()) return become(line.status);
    const isGranted = topics.length === 0 || (await asked.subscribe(topics));
    if (asked !== line.connection || !isOpen()) return;
    if (!isGranted) retry = setTimeout(follow, SLOW_RETRY_MS);
    become(isGranted ? "online" : "refused");
  }

  const stops = topics.map((filter) =>
    line.listen(filter, (topic, bytes) => received(topic, bytes)),
  );
  line.watchers.add(follow);
  if (line.status !== "connecting") queueMicrotask(follow);

  return {
    get status() {
      return status;
    },
    /**
     * At most once, and only while online: whoever needs more sends again.
     * @param {string} topic
     * @param {Uint8Array} bytes
     */
    publish(topic, bytes, { retain = false } = {}) {
      connection()?.publish(topic, bytes, retain);
    },
    /**
     * Has the relay retain a message, or with no bytes erase one.
     * @param {string} topic
     * @param {Uint8Array} bytes
     * @returns {Promise<boolean>} Whether it was acknowledged. A relay may do that and keep nothing.
     */
    store: async (topic, bytes) => (await connection()?.store(topic, bytes)) ?? false,
    /**
     * What the relay gives to a fresh subscription. An echo does not count.
     * @param {string} topic
     * @returns {Promise<Uint8Array | undefined>} Undefined if it gave nothing, for whatever reason.
     */
    readBack: (topic) =>
      new Promise((resolve) => {
        const asked = connection();
        if (!asked) return resolve(undefined);
        /** @param {Uint8Array} [bytes] */
        function settle(bytes) {
          clearTimeout(patience);
          stop();
          resolve(bytes);
        }
        const patience = setTimeout(settle, READ_BACK_MS);
        const stop = line.listen(topic, (_, bytes, wasRetained) => wasRetained && settle(bytes));
        asked.subscribe([topic]).then((isGranted) => isGranted || settle());
      }),
    close() {
      if (!line.watchers.delete(follow)) return;
      clearTimeout(retry);
      if (line.watchers.size === 0) {
        lines.delete(address);
        line.close();
      }
      for (const stop of stops) stop();
    },
  };
}

/**
 * How one attempt to connect ends.
 * @param {string} address
 * @returns {Promise<RelayStatus>}
 */
export const tryRelay = (address) =>
  new Promise((resolve) => {
    const relay = openRelay(address, {
      topics: [`${channelOf(newSecret()).topic}/live`],
      received() {},
      changed(status) {
        relay.close();
        resolve(status);
      },
    });
  });
