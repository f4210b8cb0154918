import { html } from "../screen/dom.js";

/** Safari reads the address only once the person has agreed to the download. */
const ADDRESS_LIFE_MS = 10 * 60_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
