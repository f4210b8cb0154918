import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../server/site.js";
import { bootScript } from "./scripts.js";

/**
 * The service worker for a page and the files that go with it.
 * @param {string} page
 * @param {string} publicFolder
 */
export function workerFor(page, publicFolder) {
  const others = readdirSync(publicFolder).map((name) => [
    name,
    hashOf(readFileSync(join(publicFolder, name))),
  ]);
  const hashes = { "index.html": hashOf(page), ...Object.fromEntries(others) };
  return bootScript("worker", { define: { FILE_HASHES: JSON.stringify(hashes) } });
}
