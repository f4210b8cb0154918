// What an assignment asks for, and how its two links spell that.
import { concatBytes } from "@noble/ciphers/utils.js";
import { fromBase32, toBase32 } from "../../platform/base32.js";
import { relayAddressOf } from "../../platform/relay-address.js";
import { isCount } from "../../platform/shapes.js";
import { fromCode, toCode } from "./code.js";
import { KEY_BYTES } from "./envelope.js";
import { LIMITS } from "./limits.js";

/** @import { Terms } from "../../household/classes/index.js" */

export const MOST_PAIRS = 8;

/**
 * @param {string} key The teacher's: public in the pupils' link, and secret in her own.
 * @param {Terms} terms
 */
export function codeOfTerms(key, { deck, isFaceUp, first, count, size, relay, edition }) {
  const fields = [deck, Number(isFaceUp), first, count, size, relay];
  const text = [...fields, ...(edition ? [edition] : [])].join(" ");
  return toCode(concatBytes(fromBase32(key), new TextEncoder().encode(text)));
}

/** @param {number} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => isCount(value) && value >= least && value <= most;

/**
 * @param {string} code
 * @returns {{ key: string, terms: Terms, error?: undefined } | { error: import("./code.js").CodeError }}
 */
export function termsOfCode(code) {
  const read = fromCode(code);
  if (read.error) return read;
  const [deck, ...rest] = new TextDecoder().decode(read.bytes.subarray(KEY_BYTES)).split(" ");
  const [faceUp, first, count, size] = rest.map(Number);
  const [relay, edition] = [rest[4], Number(rest[5] ?? 0)];
  const isSound =
    /^[\w-]+$/.test(deck) &&
    isWithin(first, 1, Number.POSITIVE_INFINITY) &&
    isWithin(count, 2, LIMITS.words) &&
    isWithin(size, 2, MOST_PAIRS) &&
    isWithin(edition, 0, LIMITS.editions) &&
    isWithin(rest.length, 5, 6) &&
    (relay === "" || relayAddressOf(relay) === relay);
  if (!isSound) return { error: "cut" };
  const key = toBase32(read.bytes.subarray(0, KEY_BYTES));
  const terms = { deck, isFaceUp: faceUp === 1, first, count, size, relay };
  return { key, terms: edition ? { ...terms, edition } : terms };
}
