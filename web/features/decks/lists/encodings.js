// A file's bytes as text. The bytes are kept, so that a wrong encoding can be put right.
import Encoding from "encoding-japanese";

/** Those that the library recognises, by its names for them, in the order to try. @type {Record<string, string>} */
const RECOGNISED = { UTF8: "UTF-8", UTF16LE: "UTF-16LE", UTF16BE: "UTF-16BE", SJIS: "Shift_JIS" };

/** What Excel saves in Japan, western Europe, China, Taiwan, Korea, central Europe and Russia. */
const REGIONAL = [
  "Shift_JIS",
  "Windows-1252",
  "GBK",
  "Big5",
  "EUC-KR",
  "Windows-1250",
  "Windows-1251",
];
export const ENCODINGS = [...new Set([...Object.values(RECOGNISED), ...REGIONAL])];

/** @typedef {{ bytes: string, encoding: string }} ListFile Its bytes are a character each. */

/**
 * @param {Uint8Array} bytes
 * @returns {ListFile}
 */
export function fileOf(bytes) {
  const found = bytes.length === 0 ? "UTF8" : Encoding.detect(bytes, Object.keys(RECOGNISED));
  const encoding = found ? RECOGNISED[found] : "Windows-1252";
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return { bytes: characters.join(""), encoding };
}

/** @param {ListFile} file */
export const textOf = ({ bytes, encoding }) =>
  new TextDecoder(encoding).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

/** What a wrong encoding leaves: replacement, private-use and control characters. @param {string} text */
export const isGarbled = (text) => /[\ufffd\p{Co}\x80-\x9f]/u.test(text);

/**
 * Unicode proves itself, and kana prove Shift_JIS. Other bytes could be in any regional encoding.
 * @param {string} encoding
 * @param {string} text
 */
export const isDoubtful = (encoding, text) =>
  isGarbled(text) || (REGIONAL.includes(encoding) && !/[ぁ-ヶ]/.test(text));

/** The first words that depend on the encoding, as each likely one reads them. @param {ListFile} file */
export function samplesOf({ bytes }) {
  const [sample = ""] = /[^\t\r\n,;]{0,12}[\x80-\xff][^\t\r\n,;]{0,24}/.exec(bytes) ?? [];
  return ["UTF-8", ...REGIONAL].map((encoding) => {
    // A long one may end in the middle of a character.
    const text = textOf({ bytes: sample, encoding }).slice(0, sample.length > 24 ? -1 : undefined);
    return { encoding, text };
  });
}
