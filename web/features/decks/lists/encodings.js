// A file's bytes as text. The bytes are kept, so that a wrong encoding can be put right.
import { isSJIS, isUTF8, isUTF16BE, isUTF16LE } from "encoding-japanese/src/encoding-detect.js";

/** Those that the library recognises, in the order to try. */
const RECOGNISED = {
  "UTF-8": isUTF8,
  "UTF-16LE": isUTF16LE,
  "UTF-16BE": isUTF16BE,
  Shift_JIS: isSJIS,
};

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
export const ENCODINGS = [...new Set([...Object.keys(RECOGNISED), ...REGIONAL])];

/** @typedef {{ bytes: string, encoding: string }} ListFile Its bytes are a character each. */

/**
 * @param {Uint8Array} bytes
 * @returns {ListFile}
 */
export function fileOf(bytes) {
  const [encoding = "Windows-1252"] = Object.entries(RECOGNISED).find(([, is]) => is(bytes)) ?? [];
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
