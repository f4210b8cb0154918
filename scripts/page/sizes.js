// What the page weighs, gzipped, and who takes how much of it.
import { deflateRawSync, gzipSync } from "node:zlib";

/** The first part is all that the duel and the time attack wait for. @param {string} page */
export const pageBytes = (page) => ({
  "first part": gzipSync(page.slice(0, page.indexOf('<script type="text/plain"'))).length,
  "whole page": gzipSync(page).length,
});

/** @param {number} bytes */
export const inKb = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** A package, a feature, a language or another folder of web/. @param {string} id */
const ownerOf = (id) =>
  id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ??
  id.match(/.*\/web\/((?:features\/|words\/)?[^/]+)\//)?.[1] ??
  id.match(/notices|engine/)?.[0] ??
  "boot";

/**
 * Each part costs what it adds to those before it, and its modules share that by their length.
 * @param {import("./parts.js").Part[]} parts
 * @param {Record<string, string>} others What else the page holds, by name.
 */
export function sharesOf(parts, others) {
  const shares = new Map(
    Object.entries(others).map(([name, text]) => [name, deflateRawSync(text).length]),
  );
  let dictionary = Buffer.from(" ");
  for (const { code, modules: byId } of parts) {
    const bytes = deflateRawSync(code, { dictionary }).length;
    dictionary = Buffer.concat([dictionary, Buffer.from(code)]).subarray(-32_768);
    const modules = Object.entries(byId);
    const length = modules.reduce((sum, [, { renderedLength }]) => sum + renderedLength, 0);
    for (const [id, { renderedLength }] of modules) {
      const owner = ownerOf(id);
      shares.set(owner, (shares.get(owner) ?? 0) + (bytes * renderedLength) / (length || 1));
    }
  }
  return [...shares]
    .sort(([, one], [, other]) => other - one)
    .map(([owner, bytes]) => `${inKb(bytes).padStart(10)}  ${owner}`)
    .join("\n");
}
