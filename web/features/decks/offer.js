import "./offer.css";
import { html } from "lit-html";
import { showNotice } from "../../ui/notice.js";

/**
 * A notice with buttons.
 * @param {() => string} text
 * @param {() => unknown} buttons
 */
export const showOffer = (text, buttons) =>
  showNotice(() => html`<span class="decks-offer"><span>${text()}</span>${buttons()}</span>`);
