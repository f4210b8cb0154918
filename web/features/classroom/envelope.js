// What passes between a pupil and the teacher, sealed with a secret agreed by X25519. The teacher
// has a key for each assignment, and a pupil is known by a key too: nobody can write as another.
import { concatBytes, randomBytes } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { fromBase32, toBase32 } from "../../platform/base32.js";
import { channelOf } from "../../platform/sealing.js";

/** @import { Keys } from "../../household/classes/index.js" */

export const KEY_BYTES = 32;
/** So much of the teacher's key goes on the envelope, to say which assignment it is for. */
const ADDRESS_BYTES = 5;

/** @param {Uint8Array} secret @returns {Keys} */
export const keysOf = (secret = randomBytes(KEY_BYTES)) => ({
  id: toBase32(x25519.getPublicKey(secret)),
  secret: toBase32(secret),
});

/**
 * The same for both ends, with a channel each way. It throws if the other's key is weak.
 * @param {Keys} own
 * @param {string} other
 */
function lineBetween(own, other) {
  const shared = x25519.getSharedSecret(fromBase32(own.secret), fromBase32(other));
  const secret = [toBase32(shared), ...[own.id, other].sort()].join();
  return { handIn: channelOf(`hand-in:${secret}`), receipt: channelOf(`receipt:${secret}`) };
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
    lineBetween(pupil, teacher).handIn.seal(content),
  );

/** The start of its assignment's id. @param {Uint8Array} envelope */
export const addressOf = (envelope) =>
  envelope.length > ADDRESS_BYTES ? toBase32(envelope.subarray(0, ADDRESS_BYTES)) : undefined;

/**
 * @param {Keys} teacher
 * @param {Uint8Array} envelope
 * @returns {{ pupil: string, content: unknown, sealReceipt(content: unknown): Uint8Array } | undefined}
 */
export function openHandIn(teacher, envelope) {
  const sealed = ADDRESS_BYTES + KEY_BYTES;
  const pupil = toBase32(envelope.subarray(ADDRESS_BYTES, sealed));
  try {
    const { handIn, receipt } = lineBetween(teacher, pupil);
    return { pupil, content: handIn.unseal(envelope.subarray(sealed)), sealReceipt: receipt.seal };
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
export const openReceipt = (pupil, teacher, bytes) =>
  lineBetween(pupil, teacher).receipt.unseal(bytes);
