import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

export const PAGE = readFileSync("dist/index.html");

/** Where each piece of the page begins, in bytes. */
export const [ENGINE, FIRST_PART, LATER_PARTS] = [
  '<script id="wasm"',
  '<script id="first-part"',
  '<script type="text/plain"',
].map((mark) => PAGE.indexOf(mark));

/** Serves the page up to each of these bytes in turn. `release` and `finish` go on; `end` and `reset` give up. */
export async function serveInParts(...stops) {
  const parts = [...stops, PAGE.length].map((end, at) => PAGE.subarray(stops[at - 1] ?? 0, end));
  let reply;
  const release = () => reply[parts.length > 1 ? "write" : "end"](parts.shift());
  const server = createServer((request, response) => {
    if (request.url.split("?")[0] !== "/") return response.writeHead(204).end();
    reply = response.writeHead(200, { "content-type": "text/html" });
    release();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    release,
    finish: () => reply.end(Buffer.concat(parts)),
    end: () => reply.end(),
    reset: () => reply.socket.resetAndDestroy(),
    close: () => server.close().closeAllConnections(),
  };
}
