// One MQTT 3.1.1 connection over WebSocket, kept to what every broker allows.
import mqtt from "mqtt";
import { partsOf } from "./relay-address.js";
import { randomHex } from "./sealing.js";

const KEEP_ALIVE_SECONDS = 120;
/** MQTT's answers to a wrong password, and to none where one is needed. */
const DENIALS = [4, 5];
/** WebSocket's close codes for a broken rule, a message too large and a server that is full. */
const REFUSALS = [1008, 1009, 1013];

/** @typedef {ReturnType<typeof connect>} Connection */

/**
 * @param {string} address
 * @param {object} listener
 * @param {() => void} listener.connected
 * @param {() => void} listener.heard Any bytes at all.
 * @param {(topic: string, bytes: Uint8Array, wasRetained: boolean) => void} listener.received
 * @param {(cause: "unreachable" | "refused" | "denied") => void} listener.failed
 */
export function connect(address, { connected, heard, received, failed }) {
  const { url, username, password } = partsOf(address);
  // Made here, since the client does not pass on why a socket closed.
  const socket = new WebSocket(url, "mqtt");
  const client = mqtt.connect(url, {
    createWebsocket: () => socket,
    forceNativeWebSocket: true,
    clientId: randomHex(11),
    username,
    password,
    keepalive: KEEP_ALIVE_SECONDS,
    reconnectPeriod: 0,
    resubscribe: false,
    // The others run in a worker, which the page's policy forbids.
    timerVariant: "native",
    writeCache: false,
  });
  let isWanted = true;
  /** @type {Set<(isGranted: boolean) => void>} */
  const awaited = new Set();

  /** @param {Promise<unknown>} request @returns {Promise<boolean>} */
  const answerTo = (request) =>
    new Promise((resolve) => {
      awaited.add(resolve);
      request
        .then(
          () => resolve(true),
          () => resolve(false),
        )
        .finally(() => awaited.delete(resolve));
    });

  function drop() {
    isWanted = false;
    for (const resolve of awaited) resolve(false);
    client.end(true);
    socket.close();
  }

  /** @param {Parameters<typeof failed>[0]} cause */
  function fail(cause) {
    if (isWanted) failed(cause);
    drop();
  }

  socket.addEventListener("message", () => isWanted && heard());
  socket.addEventListener("close", ({ code }) =>
    fail(REFUSALS.includes(code) ? "refused" : "unreachable"),
  );
  client.on("connect", () => isWanted && connected());
  client.on("message", (topic, payload, { retain }) => {
    if (isWanted) received(topic, new Uint8Array(payload), retain);
  });
  client.on("error", (error) => {
    // Any other error closes the socket.
    if (error instanceof mqtt.ErrorWithReasonCode)
      fail(DENIALS.includes(error.code) ? "denied" : "refused");
  });

  /** The client takes any bytes, and declares only Node's. @param {Uint8Array} bytes */
  const payloadOf = (bytes) => /** @type {any} */ (bytes);

  return {
    /** Whether all were granted. @param {string[]} filters */
    subscribe: (filters) => answerTo(client.subscribeAsync(filters)),
    /** @param {string} filter */
    unsubscribe: (filter) => void client.unsubscribe(filter),
    /** @type {(topic: string, bytes: Uint8Array, retain: boolean) => void} */
    publish: (topic, bytes, retain) => void client.publish(topic, payloadOf(bytes), { retain }),
    /** @type {(topic: string, bytes: Uint8Array) => Promise<boolean>} Whether it was acknowledged. */
    store: (topic, bytes) =>
      answerTo(client.publishAsync(topic, payloadOf(bytes), { qos: 1, retain: true })),
    ping: () => client.sendPing(),
    /** After what has been published has left. */
    close() {
      isWanted = false;
      if (client.connected) client.end();
      else drop();
    },
    drop,
  };
}
