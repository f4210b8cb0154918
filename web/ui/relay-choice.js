// What a person sees of a relay: a field for its address, and why it cannot be used.
import "./relay-choice.css";
import { html } from "lit-html";
import { tryRelay } from "../platform/relay.js";
import { hostOf, relayAddressOf, typedRelay } from "../platform/relay-address.js";
import { words } from "../words/language.js";
import { button, note, onEnter } from "./controls.js";
import { say } from "./screens.js";

/**
 * @param {Exclude<import("../platform/relay.js").RelayStatus, "online">} status
 * @param {string} address
 * @param {boolean} [isFinal] No other attempt follows.
 */
export function relayTrouble(status, address, isFinal) {
  // Some browsers refuse mixed content only as they would a relay that is down.
  const isMixed = location.protocol === "https:" && address.startsWith("ws:");
  const cause = isMixed && status === "unreachable" ? "insecure" : status;
  const isUnanswered = isFinal && ["unreachable", "silent"].includes(cause);
  return (isUnanswered ? words.relay.unanswered : words.relay.troubles[cause])(hostOf(address));
}

/**
 * An address is kept only once it has connected. An empty field goes back to the page's own relay.
 * @param {() => unknown} chosen `chosenRelay` now gives the answer.
 */
export function relayChoice(chosen) {
  async function use() {
    const field = /** @type {HTMLInputElement} */ (document.querySelector(".relay-choice input"));
    const { value } = field;
    const address = relayAddressOf(value);
    if (!address && (value.trim() || !typedRelay.get())) return say(words.relay.badAddress);
    if (address) {
      say(relayTrouble("connecting", address));
      const status = await tryRelay(address);
      if (!field.isConnected || field.value !== value) return;
      if (status !== "online") return say(relayTrouble(status, address, true));
    }
    say();
    typedRelay.set(address ?? null);
    chosen();
  }
  return html`<div class="relay-choice"><label>${words.relay.address}<input type="url" autocapitalize="off" spellcheck="false" placeholder="wss://user:password@relay.example/mqtt" .value=${typedRelay.get() ?? ""} @keydown=${onEnter(use)}></label>${button(words.relay.use, use)}</div>${note(words.relay.isPublic)}`;
}

/** For a guest, who need not know what a relay is. @param {string} address */
export const relayLine = (address) =>
  html`<details class="relay-line"><summary>${words.relay.about}</summary>${note(words.relay.through(hostOf(address)))}</details>`;
