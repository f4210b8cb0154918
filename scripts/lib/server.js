import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { LIMITS } from "../server/limits.js";
import { openRelay, RELAY_PATH } from "../server/relay.js";
import { site } from "../server/site.js";

/** @param {string} host @param {number} port */
export const urlOf = (host, port) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/**
 * Serves a folder, gzipped as a static host would, and a relay on the same port.
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @param {object} [options]
 * @param {string} [options.host]
 * @param {Partial<typeof LIMITS> | false} [options.relay] Other limits, or false for a static host.
 * @param {string | ((port: number) => string)} [options.data] The folder for the relay's retained
 *   messages. Without one they are only in memory.
 */
export async function serve(folder, port = 0, options = {}) {
  const { host = "127.0.0.1", relay: limits = {}, data } = options;
  const server = createServer(site(folder, limits ? RELAY_PATH : ""));
  await once(server.listen({ port, host, backlog: LIMITS.connections }), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = urlOf(host, address.port);
  const dataFolder = typeof data === "function" ? data(address.port) : data;

  function stopListening() {
    server.close();
    server.closeAllConnections();
  }

  const opening = limits ? openRelay({ ...LIMITS, ...limits }, dataFolder) : undefined;
  opening?.catch(stopListening);
  const relay = await opening;
  if (relay) server.on("upgrade", relay.upgrade);
  return {
    url,
    port: address.port,
    relayUrl: new URL(RELAY_PATH, url).href.replace("http", "ws"),
    dataFolder,
    async close() {
      stopListening();
      await relay?.close();
    },
  };
}
