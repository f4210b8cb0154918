// Files in and out of a screen.
import { html } from "lit-html";
import { words } from "../words/language.js";
import { button } from "./controls.js";
import { node } from "./dom.js";
import { say } from "./screens.js";

/** Safari reads the address only once the person has agreed to the download. */
const ADDRESS_LIFE_MS = 10 * 60_000;

/**
 * Downloads a file of text. A browser inside another app may ignore that and give no sign, so the
 * screen's message offers the share sheet too.
 * @param {File} file
 * @param {string} warning What it lacks, if anything.
 */
export function saveFile(file, warning = "") {
  const href = URL.createObjectURL(file);
  node("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);

  const { send, sent, useBrowser } = words.common.file;
  const saved = words.common.file.saved + warning;
  // JSON is not among the types that every share sheet takes, and plain text is.
  const files = [new File([file], `${file.name}.txt`, { type: "text/plain" })];
  const share = () =>
    navigator.share({ files }).then(
      () => say(sent),
      (error) => error.name === "AbortError" || say(useBrowser),
    );
  if (!navigator.canShare?.({ files })) return say(saved + useBrowser);
  say(html`${saved}<span class="button-row">${button(send, share)}</span>`);
}

/**
 * Opens a file input's chooser. iOS refuses that after a press that slid, and unlike `click` this tells.
 * @param {HTMLInputElement} input
 */
export function chooseFile(input) {
  try {
    input.showPicker();
  } catch {
    say(words.common.pressAgain);
  }
}
