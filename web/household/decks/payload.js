// A text deck as the value of `#deck=`: a version digit, the deflated deck, and six check digits.
import { codeIn, framing } from "../../platform/framing.js";
import { countPhotos } from "./deck.js";
import { fingerprint } from "./fingerprint.js";
import { deckFromJson, deckToJson } from "./json.js";
import { LIMITS } from "./limits.js";

/** @import { Deck } from "./deck.js" */

/** By version, how many of the lineage, the time of revision and the rows' keys come before the title. */
const FIELDS = new Map(Object.entries({ 1: 0, 2: 2, 3: 3 }));
const CHECK_DIGITS = 6;

const frame = framing({ checkOf: (digits) => fingerprint(digits).slice(-CHECK_DIGITS) });

/**
 * @param {string} text
 * @param {string} version
 */
export async function pack(text, version) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return frame.write(version, new Uint8Array(await new Response(deflated).arrayBuffer()));
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<string | null>} Null as soon as it grows past a list's limit.
 */
async function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > LIMITS.listBytes) return reader.cancel().then(() => null);
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

/**
 * @param {Deck} deck
 * @returns {Promise<string | null>} Null if it has photos, or is too big for a link.
 */
export async function encodeDeck(deck) {
  if (countPhotos(deck.rows) > 0) return null;
  const { lineage, revised, keys, title, languages, rows } = deckToJson(deck);
  const [version, ...fields] = keys
    ? ["3", deck.lineage, deck.revised, keys]
    : lineage
      ? ["2", lineage, revised]
      : ["1"];
  const payload = await pack(JSON.stringify([...fields, title, languages, ...rows]), version);
  return payload.length > LIMITS.payload ? null : payload;
}

/** In its one spelling. @param {string} payload */
export const plainPayload = (payload) => codeIn(payload).toUpperCase();

/**
 * @param {string} payload
 * @returns {Promise<ReturnType<typeof deckFromJson>>}
 */
export async function decodeDeck(payload) {
  if (codeIn(payload).length > LIMITS.payload) return { error: "too-big" };
  const read = frame.read(payload);
  if (!read) return { error: "damaged" };
  const fieldCount = FIELDS.get(read.version);
  if (fieldCount === undefined) return { error: "newer" };
  try {
    const text = await inflate(read.bytes);
    if (text === null) return { error: "too-big" };
    const values = JSON.parse(text);
    const [lineage, revised, keys] = values.splice(0, fieldCount);
    const [title, languages, ...rows] = values;
    return deckFromJson({ lineage, revised, keys, title, languages, rows });
  } catch {
    return { error: "damaged" };
  }
}
