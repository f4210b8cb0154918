// The tests behind the library's `detect`, without the 40 kB of conversion tables in its index.
import encodings from "encoding-japanese/src/encoding-detect.js";

/** @param {Uint8Array} bytes */
function encodingOf(bytes) {
  // Given the whole file, the library takes any stray zero byte for UTF-16.
  const start = bytes.subarray(0, 2);
  if (encodings.isUTF16(start)) return encodings.isUTF16BE(start) ? "UTF-16BE" : "UTF-16LE";
  if (encodings.isUTF8(bytes)) return "UTF-8";
  return encodings.isSJIS(bytes) ? "Shift_JIS" : null;
}

/**
 * @param {Uint8Array} bytes
 * @returns {string | null} Null in any other encoding.
 */
export function decodeText(bytes) {
  const encoding = encodingOf(bytes);
  return encoding && new TextDecoder(encoding).decode(bytes);
}
