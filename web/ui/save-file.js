import { words } from "../words/language.js";
import { button, node } from "./dom.js";
import { sayInModal } from "./modal.js";

/** Safari reads the address only once the person has agreed to the download. */
const ADDRESS_LIFE_MS = 10 * 60_000;

/**
 * Downloads a file of text. A browser inside another app may ignore that and give no sign, so the
 * modal's message offers the share sheet too.
 * @param {File} file
 * @param {string} warning What it lacks, if anything.
 */
export function saveFile(file, warning = "") {
  const href = URL.createObjectURL(file);
  node("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);

  const { send, sent, useBrowser } = words.records.file;
  const saved = words.records.file.saved + warning;
  // JSON is not among the types that every share sheet takes, and plain text is.
  const files = [new File([file], `${file.name}.txt`, { type: "text/plain" })];
  const share = () =>
    navigator.share({ files }).then(
      () => sayInModal(sent),
      (error) => error.name === "AbortError" || sayInModal(useBrowser),
    );
  if (!navigator.canShare?.({ files })) return sayInModal(saved, useBrowser);
  sayInModal(saved, node("span", { class: "button-row" }, button({ click: share }, send)));
}
