// A secret gives a topic and, separately, a key: the relay learns the one and never the other.
// crypto.subtle would not do, since a page on a classroom's own Wi-Fi is not a secure context.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const cipherOf = managedNonce(xchacha20poly1305);

/** @param {string} text */
const hashOf = (text) => sha256(encoder.encode(text));

/** @param {number} bytes */
export const randomHex = (bytes) => bytesToHex(randomBytes(bytes));

/** Hexadecimal, so that a link survives a change of letter case. */
export const newSecret = () => randomHex(16);

/** @param {string} text */
export const isSecret = (text) => /^[\da-f]{32}$/.test(text);

/** Sixteen digits that tell one text from another. @param {string} text */
export const digestOf = (text) => bytesToHex(hashOf(text).subarray(0, 8));

/** @param {string} secret */
export function channelOf(secret) {
  const key = hashOf(`key:${secret}`);
  return {
    topic: `shinkei/${bytesToHex(hashOf(`topic:${secret}`).subarray(0, 16))}`,
    /** @param {unknown} value JSON. */
    seal: (value) => cipherOf(key).encrypt(encoder.encode(JSON.stringify(value))),
    /**
     * @param {Uint8Array} bytes
     * @returns {unknown} Undefined, unless they were sealed with this secret and are unaltered.
     */
    unseal(bytes) {
      try {
        return JSON.parse(decoder.decode(cipherOf(key).decrypt(bytes)));
      } catch {
        return undefined;
      }
    },
  };
}
