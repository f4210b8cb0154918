// Bytes as a link carries them: a version, a length, the bytes and a check, in digits and capitals.
// The length lets a code be read out of running text, even where a mail program has wrapped it.
import { sha256 } from "@noble/hashes/sha2.js";
import { fromBase32, toBase32 } from "../../platform/base32.js";

/** @typedef {"cut" | "newer"} CodeError */

const VERSION = "1";
const [HEAD, CHECK] = [4, 4];

/** @param {string} digits */
const checkOf = (digits) => toBase32(sha256(new TextEncoder().encode(digits))).slice(0, CHECK);

/** @param {Uint8Array} bytes */
export function toCode(bytes) {
  const body = toBase32(bytes);
  const digits = VERSION + body.length.toString(32).padStart(HEAD - 1, "0") + body;
  return (digits + checkOf(digits)).toUpperCase();
}

/**
 * @param {string} text Begins with a code. What follows it does not matter.
 * @returns {{ bytes: Uint8Array, error?: undefined } | { error: CodeError }}
 */
export function fromCode(text) {
  const plain = text.replace(/[\s\p{Cf}>]/gu, "").toLowerCase();
  const end = HEAD + Number.parseInt(plain.slice(1, HEAD), 32);
  const digits = plain.slice(0, end);
  if (!/^[0-9a-v]+$/.test(digits) || !plain.startsWith(checkOf(digits), end))
    return { error: "cut" };
  return digits[0] === VERSION ? { bytes: fromBase32(digits.slice(HEAD)) } : { error: "newer" };
}
