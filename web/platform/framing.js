// Codes as links carry them. They hold only digits and letters: chat apps trim or restyle
// punctuation, and a QR code packs capitals more tightly than it does base64.
import { fromBase32, toBase32 } from "./base32.js";

/**
 * The code at the start of a text. Its width and spaces do not matter, nor punctuation after it.
 * @param {string} text
 */
export const codeIn = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .split(/[^0-9a-zA-Z]/, 1)[0];

/**
 * Bytes in base 32, between a digit for their version and a check of all that comes before it.
 * @param {object} format
 * @param {(digits: string) => string} format.checkOf Always as long.
 * @param {number} [format.lengthDigits] After the version. With a length, a code can be read out of
 *   running text, even where a mail program has wrapped and quoted it.
 */
export function framing({ checkOf, lengthDigits = 0 }) {
  const head = 1 + lengthDigits;
  const checkDigits = checkOf("").length;
  return {
    /** @param {string} version @param {Uint8Array} bytes */
    write(version, bytes) {
      const body = toBase32(bytes);
      const length = lengthDigits ? body.length.toString(32).padStart(lengthDigits, "0") : "";
      const digits = version + length + body;
      return (digits + checkOf(digits)).toUpperCase();
    },
    /**
     * @param {string} text Begins with a code, in any case.
     * @returns {{ version: string, bytes: Uint8Array<ArrayBuffer> } | undefined} Unless it is cut or altered.
     */
    read(text) {
      const code = codeIn(lengthDigits ? text.replaceAll(">", "") : text).toLowerCase();
      const end = lengthDigits
        ? head + Number.parseInt(code.slice(1, head), 32)
        : code.length - checkDigits;
      const isWhole = end >= head && code.startsWith(checkOf(code.slice(0, end)), end);
      return isWhole ? { version: code[0], bytes: fromBase32(code.slice(head, end)) } : undefined;
    },
  };
}
