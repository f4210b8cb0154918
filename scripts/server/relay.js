// An MQTT broker over WebSocket. It passes sealed messages on, and knows nothing of the game.
import { Aedes } from "aedes";
import { WebSocketServer } from "ws";
import { CLOSED, limitedStream, Refusal } from "./connection.js";
import { openDisk } from "./disk.js";
import { retainedMessages } from "./retained.js";

/** @import { Limits } from "./limits.js" */

export const RELAY_PATH = "/relay";

/** The one wildcard allowed: a last "+" below a whole id, by which a teacher hears her pupils. */
const WITHIN_ONE_ID = /^(shinkei\/[0-9a-f]{32}\/(?:.*\/)?)\+$/;

const NONE_SEEN = new Proxy({}, { get: () => 0 });

/** @param {Limits} limits @param {import("./disk.js").Disk} [disk] */
async function openBroker(limits, disk) {
  const retained = retainedMessages(limits, disk);
  /** Without wildcards or `$SYS`, a room is found only by its name. @param {string} topic */
  const isPlain = (topic) => topic.length <= limits.topicCharacters && !/^\$|[+#]/.test(topic);
  /** @type {WeakMap<import("aedes").Client, Set<string>>} */
  const topicsOf = new WeakMap();
  let subscriptions = 0;

  const broker = await Aedes.createBroker({
    connectTimeout: 10_000,
    maxInflightInbound: 16,
    preConnect(client, packet, done) {
      // A session that outlived its connection would queue messages without bound.
      packet.clean = true;
      packet.keepalive = Math.min(packet.keepalive || Infinity, limits.keepAliveSeconds);
      // aedes takes a message that another has overtaken for a duplicate, and drops it.
      Object.assign(client, { duplicates: NONE_SEEN });
      topicsOf.set(client, new Set());
      done(null, true);
    },
    authorizePublish(_, packet, done) {
      const isAllowed = isPlain(packet.topic) && (!packet.retain || retained.hasRoomFor(packet));
      if (!isAllowed) return done(new Refusal());
      if (!packet.retain) return done(null);
      // Kept here, because aedes acknowledges a message before it stores it.
      const keeping = retained.keep(packet);
      if (packet.qos === 0) return done(null);
      keeping.then((isKept) => done(isKept ? null : new Refusal()));
    },
    authorizeSubscribe(client, subscription, done) {
      const topics = /** @type {Set<string>} */ (topicsOf.get(client));
      if (topics.has(subscription.topic)) return done(null, subscription);
      const hasRoom =
        topics.size < limits.subscriptionsEach && subscriptions < limits.subscriptions;
      const isNarrow = isPlain(subscription.topic.replace(WITHIN_ONE_ID, "$1"));
      if (client.closed || !hasRoom || !isNarrow) return done(null, null);
      topics.add(subscription.topic);
      subscriptions++;
      done(null, subscription);
    },
  });
  broker.on("unsubscribe", (topics, client) => {
    for (const topic of topics) if (topicsOf.get(client)?.delete(topic)) subscriptions--;
  });
  Object.assign(Reflect.get(broker, "persistence"), {
    async storeRetained() {},
    createRetainedStreamCombi: retained.matching,
  });
  return broker;
}

/**
 * @param {Limits} limits
 * @param {string} [folder] For retained messages. Without one they last as long as the process.
 */
export async function openRelay(limits, folder) {
  const disk = folder === undefined ? undefined : await openDisk(folder);
  const broker = await openBroker(limits, disk);
  const sockets = new WebSocketServer({
    noServer: true,
    path: RELAY_PATH,
    // A client may put several packets in one frame.
    maxPayload: 16 * limits.messageBytes,
  });
  return {
    /** @type {(request: import("node:http").IncomingMessage, socket: import("node:stream").Duplex, head: Buffer) => void} */
    upgrade: (request, socket, head) =>
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const stream = limitedStream(webSocket, limits);
        if (sockets.clients.size <= limits.connections) return broker.handle(stream, request);
        // After the handshake, since a page can read a close code but not an HTTP status.
        webSocket.close(CLOSED.full);
        stream.destroy();
      }),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      broker.close();
      await disk?.close();
    },
  };
}
