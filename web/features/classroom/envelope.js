// What passes between a pupil and the teacher, sealed with X25519 and ChaCha20-Poly1305. The teacher
// has a key for each assignment, and a pupil is known by a key too: nobody can write as another.
import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { scalarMultBase, sharedKey } from "@stablelib/x25519";
import { fromBase32, toBase32 } from "../../platform/base32.js";

/** Both in base 32. The public key serves as the owner's id. @typedef {{ id: string, secret: string }} Keys */

export const KEY_BYTES = 32;
/** So much of the teacher's key goes on the envelope, to say which assignment it is for. */
const ADDRESS_BYTES = 5;
const REFUSES_WEAK_KEYS = true;

/** @param {Uint8Array} secret @returns {Keys} */
export const keysOf = (secret = randomBytes(KEY_BYTES)) => ({
  id: toBase32(scalarMultBase(secret)),
  secret: toBase32(secret),
});

/**
 * The same for both ends.
 * @param {Keys} own
 * @param {string} other
 */
function lineBetween(own, other) {
  const shared = sharedKey(fromBase32(own.secret), fromBase32(other), REFUSES_WEAK_KEYS);
  const both = utf8ToBytes([own.id, other].sort().join(""));
  /** @param {"hand-in" | "receipt"} kind */
  const cipher = (kind) =>
    managedNonce(chacha20poly1305)(hkdf(sha256, shared, both, utf8ToBytes(kind), KEY_BYTES));
  return {
    /** @param {"hand-in" | "receipt"} kind @param {unknown} value */
    seal: (kind, value) => cipher(kind).encrypt(utf8ToBytes(JSON.stringify(value))),
    /** @param {"hand-in" | "receipt"} kind @param {Uint8Array} bytes @returns {unknown} */
    unseal: (kind, bytes) => JSON.parse(new TextDecoder().decode(cipher(kind).decrypt(bytes))),
  };
}

/**
 * @param {Keys} pupil
 * @param {string} teacher
 * @param {unknown} content
 */
export const sealHandIn = (pupil, teacher, content) =>
  concatBytes(
    fromBase32(teacher).subarray(0, ADDRESS_BYTES),
    fromBase32(pupil.id),
    lineBetween(pupil, teacher).seal("hand-in", content),
  );

/** @param {Uint8Array} envelope @param {string} teacher */
export const isFor = (envelope, teacher) =>
  envelope.length > ADDRESS_BYTES &&
  teacher.startsWith(toBase32(envelope.subarray(0, ADDRESS_BYTES)));

/**
 * @param {Keys} teacher
 * @param {Uint8Array} envelope
 * @returns {{ pupil: string, content: unknown, sealReceipt(content: unknown): Uint8Array } | undefined}
 */
export function openHandIn(teacher, envelope) {
  const sealed = ADDRESS_BYTES + KEY_BYTES;
  const pupil = toBase32(envelope.subarray(ADDRESS_BYTES, sealed));
  try {
    const line = lineBetween(teacher, pupil);
    const content = line.unseal("hand-in", envelope.subarray(sealed));
    return { pupil, content, sealReceipt: (receipt) => line.seal("receipt", receipt) };
  } catch {
    return undefined;
  }
}

/**
 * @param {Keys} pupil
 * @param {string} teacher
 * @param {Uint8Array} bytes
 * @returns {any} Undefined unless the teacher wrote it, to this pupil.
 */
export function openReceipt(pupil, teacher, bytes) {
  try {
    return lineBetween(pupil, teacher).unseal("receipt", bytes);
  } catch {
    return undefined;
  }
}
