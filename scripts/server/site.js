// The files of a folder, as the server sends them.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/** As a Content-Security-Policy and a request's `integrity` take it. @param {string | Uint8Array} content */
export const hashOf = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Names a relay in a page that names none. @param {string} page @param {string} relay */
export const withRelay = (page, relay) =>
  page.replace('<meta name="relay" content="">', () => `<meta name="relay" content="${relay}">`);

/** @param {string} path @param {string} relay */
async function contentOf(path, relay) {
  const content = await readFile(path);
  if (basename(path) === "index.html") return withRelay(`${content}`, relay);
  if (basename(path) !== "sw.js") return content;
  // The worker keeps only the page whose hash it holds, and naming the relay has changed that.
  const page = await readFile(join(dirname(path), "index.html"), "utf8");
  return `${content}`.replaceAll(hashOf(page), hashOf(withRelay(page, relay)));
}

/**
 * @param {string} folder
 * @param {string} relay What its page is told, or "".
 * @returns {import("node:http").RequestListener}
 */
export function site(folder, relay) {
  /** A whole class opens the page at once. @type {Map<string, { changedAt: number, body: Promise<Buffer> }>} */
  const zipped = new Map();

  /** @param {string} path */
  async function gzipped(path) {
    const changedAt = (await stat(path)).ctimeMs;
    const known = zipped.get(path);
    if (known?.changedAt === changedAt) return known.body;
    const body = contentOf(path, relay).then(promisify(gzip));
    zipped.set(path, { changedAt, body });
    return body;
  }

  return async (request, response) => {
    try {
      // Parsing resolves every "..", and the path is never percent-decoded, so it stays inside.
      const { pathname } = new URL(`http://localhost${request.url}`);
      const path = join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
      const zips = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
      const body = await (zips ? gzipped(path) : contentOf(path, relay));
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-cache",
        ...(zips && { "content-encoding": "gzip" }),
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}
