import { html } from "lit-html";
import { words } from "../words/language.js";
import { showNotice } from "./notice.js";
import { isScreenOpen, openScreen, say } from "./screens.js";

/** @param {string} text */
function showForCopying(text) {
  const field = html`<label class="to-copy">${words.share.copyThis}<textarea readonly rows="4" .value=${text}></textarea></label>`;
  if (isScreenOpen()) say(field);
  else openScreen({ kind: "share", title: () => words.result.share, content: () => field });
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".to-copy textarea"));
  box.focus();
  box.setSelectionRange(0, text.length, "backward");
}

/**
 * Through the clipboard, or else by hand. Resolves to whether the clipboard took it.
 * @param {{ text?: string, url: string }} message
 */
export async function copy({ text, url }) {
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    showNotice(() => words.share.copied);
    return true;
  } catch {
    // The link comes first, where it cannot be missed.
    showForCopying(text ? `${url}\n${text}` : url);
    return false;
  }
}

/**
 * Through the system's share sheet, or else as a copy.
 * @param {{ text?: string, url: string }} message
 */
export async function share(message) {
  try {
    await navigator.share(message);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(message);
  }
}
