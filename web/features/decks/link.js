// A text deck as the value of `#deck=`: a version digit, the deflated deck, and six check digits.
// It has only digits and capitals. Chat apps trim or restyle punctuation, and a QR code packs
// capitals more tightly than it does base64.
import { checkedDeck, countPhotos, shortRow } from "./deck.js";
import { fingerprint } from "./fingerprint.js";
import { LIMITS } from "./limits.js";

/** @import { Deck } from "./deck.js" */

const VERSION = "1";
const CHECK_DIGITS = 6;

/**
 * The same bits in groups of another size, the last one filled up with zeros.
 * @param {Iterable<number>} groups
 * @param {number} from
 * @param {number} to
 */
function regroup(groups, from, to) {
  const result = [];
  let [bits, count] = [0, 0];
  for (const group of groups) {
    bits = (bits << from) | group;
    for (count += from; count >= to; count -= to) result.push((bits >> (count - to)) % 2 ** to);
    bits %= 2 ** count;
  }
  return count > 0 ? [...result, bits << (to - count)] : result;
}

/** @param {Uint8Array} bytes */
const toBase32 = (bytes) =>
  regroup(bytes, 8, 5)
    .map((digit) => digit.toString(32))
    .join("");

/** @param {string} text */
function fromBase32(text) {
  const digits = [...text].map((digit) => Number.parseInt(digit, 32));
  return new Uint8Array(regroup(digits, 5, 8)).slice(0, Math.floor((text.length * 5) / 8));
}

/** @param {string} body */
const checkOf = (body) => fingerprint(body).slice(-CHECK_DIGITS);

/** @param {string} text */
export async function pack(text, version = VERSION) {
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
export async function encodeDeck({ title, rows, languages }) {
  if (countPhotos(rows) > 0) return null;
  const payload = await pack(JSON.stringify([title, languages, ...rows.map(shortRow)]));
  return payload.length > LIMITS.payload ? null : payload;
}

/**
 * @param {string} payload Its case, width and spaces do not matter, nor punctuation after it.
 * @returns {Promise<ReturnType<typeof checkedDeck>>}
 */
export async function decodeDeck(payload) {
  const plain = payload.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  const digits = plain.toLowerCase().split(/[^0-9a-z]/, 1)[0];
  if (digits.length > LIMITS.payload) return { error: "too-big" };
  const body = digits.slice(0, -CHECK_DIGITS);
  if (!body || body + checkOf(body) !== digits) return { error: "damaged" };
  if (body[0] !== VERSION) return { error: "newer" };
  try {
    const text = await inflate(fromBase32(body.slice(1)));
    if (text === null) return { error: "too-big" };
    const [title, languages, ...rows] = JSON.parse(text);
    return checkedDeck({ title, languages, rows });
  } catch {
    return { error: "damaged" };
  }
}
