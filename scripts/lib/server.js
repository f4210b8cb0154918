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
 */
export async function serve(folder, port = 0, { host = "127.0.0.1", relay: limits = {} } = {}) {
  const server = createServer(site(folder, limits ? RELAY_PATH : ""));
  await once(server.listen({ port, host, backlog: LIMITS.connections }), "listening");
  const relay = limits ? await openRelay({ ...LIMITS, ...limits }) : undefined;
  if (relay) server.on("upgrade", relay.upgrade);
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = urlOf(host, address.port);
  return {
    url,
    port: address.port,
    relayUrl: new URL(RELAY_PATH, url).href.replace("http", "ws"),
    close() {
      relay?.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
