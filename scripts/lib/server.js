import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on loopback, gzipped as a static host would.
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 */
export async function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves every "..", and the path is never percent-decoded, so it stays inside.
      const { pathname } = new URL(`http://localhost${request.url}`);
      const path = join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
      const body = await readFile(path);
      const zips = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-cache",
        ...(zips && { "content-encoding": "gzip" }),
      });
      response.end(zips ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
