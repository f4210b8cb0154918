// A text deck as the value of `#deck=`: a version digit, the deflated deck, and six check digits.
// It has only digits and capitals. Chat apps trim or restyle punctuation, and a QR code packs
// capitals more tightly than it does base64.
import { fromBase32, toBase32 } from "../../platform/base32.js";
import { countPhotos } from "./deck.js";
import { fingerprint } from "./fingerprint.js";
import { deckFromJson, deckToJson } from "./json.js";
import { LIMITS } from "./limits.js";

/** @import { Deck } from "./deck.js" */

/** By version, how many of the lineage, the time of revision and the rows' keys come before the title. */
const FIELDS = new Map(Object.entries({ 1: 0, 2: 2, 3: 3 }));
const CHECK_DIGITS = 6;

/** @param {string} body */
const checkOf = (body) => fingerprint(body).slice(-CHECK_DIGITS);

/**
 * @param {string} text
 * @param {string} version
 */
export async function pack(text, version) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const body = version + toBase32(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return (body + checkOf(body)).toUpperCase();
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

/** Its case, width and spaces do not matter, nor punctuation after it. @param {string} payload */
export function plainPayload(payload) {
  const plain = payload.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  return plain.split(/[^0-9a-zA-Z]/, 1)[0].toUpperCase();
}

/**
 * @param {string} payload
 * @returns {Promise<ReturnType<typeof deckFromJson>>}
 */
export async function decodeDeck(payload) {
  const digits = plainPayload(payload).toLowerCase();
  if (digits.length > LIMITS.payload) return { error: "too-big" };
  const body = digits.slice(0, -CHECK_DIGITS);
  if (!body || body + checkOf(body) !== digits) return { error: "damaged" };
  const fieldCount = FIELDS.get(body[0]);
  if (fieldCount === undefined) return { error: "newer" };
  try {
    const text = await inflate(fromBase32(body.slice(1)));
    if (text === null) return { error: "too-big" };
    const values = JSON.parse(text);
    const [lineage, revised, keys] = values.splice(0, fieldCount);
    const [title, languages, ...rows] = values;
    return deckFromJson({ lineage, revised, keys, title, languages, rows });
  } catch {
    return { error: "damaged" };
  }
}
