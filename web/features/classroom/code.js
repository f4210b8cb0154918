// Bytes as a class's links carry them.
import { sha256 } from "@noble/hashes/sha2.js";
import { toBase32 } from "../../platform/base32.js";
import { framing } from "../../platform/framing.js";

/** @typedef {"cut" | "newer"} CodeError */

const VERSION = "1";
const CHECK_DIGITS = 4;

const frame = framing({
  checkOf: (digits) => toBase32(sha256(new TextEncoder().encode(digits))).slice(0, CHECK_DIGITS),
  lengthDigits: 3,
});

/** @param {Uint8Array} bytes */
export const toCode = (bytes) => frame.write(VERSION, bytes);

/**
 * @param {string} text Begins with a code. What follows it does not matter.
 * @returns {{ bytes: Uint8Array, error?: undefined } | { error: CodeError }}
 */
export function fromCode(text) {
  const read = frame.read(text);
  if (!read) return { error: "cut" };
  return read.version === VERSION ? { bytes: read.bytes } : { error: "newer" };
}
