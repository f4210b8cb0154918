import Encoding from "encoding-japanese";

/** The library's names for what spreadsheets write, in the order to try, with the browser's. */
const LABELS = { UTF8: "utf-8", UTF16LE: "utf-16le", UTF16BE: "utf-16be", SJIS: "shift_jis" };
const NAMES = /** @type {(keyof typeof LABELS)[]} */ (Object.keys(LABELS));

/**
 * @param {Uint8Array} bytes
 * @returns {string | null} Null in any other encoding.
 */
export function decodeText(bytes) {
  const name = /** @type {keyof typeof LABELS | false} */ (Encoding.detect(bytes, NAMES));
  return name ? new TextDecoder(LABELS[name]).decode(bytes) : null;
}
