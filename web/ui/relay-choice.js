// What a person sees of a relay: a field for its address, and why it cannot be used.
import "./relay-choice.css";
import { html } from "lit-html";
import { hostOf, relayAddressOf, typedRelay } from "../platform/relay-address.js";
import { words } from "../words/language.js";
import { button, onEnter } from "./controls.js";
import { say } from "./screens.js";

/**
 * @param {Exclude<import("../platform/relay.js").RelayStatus, "online">} status
 * @param {string} address
 */
export function relayTrouble(status, address) {
  // Some browsers refuse mixed content only as they would a relay that is down.
  const isMixed = location.protocol === "https:" && address.startsWith("ws:");
  const cause = isMixed && status === "unreachable" ? "insecure" : status;
  return words.relay.troubles[cause](hostOf(address));
}

/**
 * An empty field goes back to the page's own relay.
 * @param {() => unknown} chosen `chosenRelay` now gives the answer.
 */
export function relayChoice(chosen) {
  function use() {
    const { value } = /** @type {HTMLInputElement} */ (
      document.querySelector(".relay-choice input")
    );
    const address = relayAddressOf(value);
    if (!address && (value.trim() || !typedRelay.get())) return say(words.relay.badAddress);
    typedRelay.set(address ?? null);
    chosen();
  }
  return html`<div class="relay-choice"><label>${words.relay.address}<input type="url" autocapitalize="off" spellcheck="false" placeholder="wss://relay.example/mqtt" .value=${typedRelay.get() ?? ""} @keydown=${onEnter(use)}></label>${button(words.relay.use, use)}</div>`;
}
