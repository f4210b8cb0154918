// A connection to a relay that mends itself. It carries bytes, and knows nothing of what they say.
import { connect } from "./mqtt.js";
import { channelOf, newSecret } from "./sealing.js";

/**
 * "silent" never answered or has stopped, and "insecure" is a `ws:` relay that the browser forbids
 * to an HTTPS page. A cause stands until an attempt succeeds.
 * @typedef {"connecting" | "online" | "unreachable" | "silent" | "refused" | "insecure"} RelayStatus
 */

// Silence is counted in checks and not by the clock, so that sleep is not taken for it.
const CHECK_MS = 500;
const [PING_AFTER, DEAD_AFTER, DEAD_AFTER_WAKING] = [5, 10, 3];
const [RETRY_MS, SLOW_RETRY_MS] = [500, 5000];

/**
 * @param {string} address
 * @param {object} listener
 * @param {string[]} listener.topics
 * @param {(topic: string, bytes: Uint8Array) => void} listener.received
 * @param {(status: RelayStatus) => void} listener.changed
 */
export function openRelay(address, { topics, received, changed }) {
  /** @type {RelayStatus} */
  let status = "connecting";
  /** @type {ReturnType<typeof connect> | undefined} */
  let connection;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  let silence = 0;

  /** @param {RelayStatus} next */
  function become(next) {
    if (next === status) return;
    status = next;
    changed(status);
  }

  function hangUp() {
    clearTimeout(retry);
    connection?.close();
    connection = undefined;
  }

  function dial() {
    hangUp();
    silence = 0;
    try {
      connection = connect(address, topics, {
        subscribed: () => become("online"),
        heard: () => (silence = 0),
        received,
        failed,
      });
    } catch {
      become("insecure");
    }
  }

  /** @param {RelayStatus} cause */
  function failed(cause) {
    hangUp();
    // Browsers delay a page that has failed many times, and say when a network is back.
    const isFutile = cause === "refused" || globalThis.navigator?.onLine === false;
    const wait = (isFutile ? SLOW_RETRY_MS : RETRY_MS) * (1 + Math.random());
    retry = setTimeout(dial, cause === "silent" ? 0 : wait);
    become(cause);
  }

  function check() {
    if (!connection) return;
    silence++;
    if (silence >= DEAD_AFTER) failed("silent");
    else if (silence === PING_AFTER && status === "online") connection.ping();
  }

  /** A phone that wakes or changes network often holds a connection that is dead but not closed. */
  function wake() {
    if (document.hidden) return;
    if (status !== "online") return dial();
    silence = DEAD_AFTER - DEAD_AFTER_WAKING;
    connection?.ping();
  }

  const checks = setInterval(check, CHECK_MS);
  const listening = new AbortController();
  for (const type of ["online", "offline", "visibilitychange"]) {
    globalThis.addEventListener?.(type, wake, { capture: true, signal: listening.signal });
  }
  // Later, so that `changed` is never called before this has returned.
  retry = setTimeout(dial);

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
      if (status === "online") connection?.publish(topic, bytes, retain);
    },
    close() {
      clearInterval(checks);
      listening.abort();
      hangUp();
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
