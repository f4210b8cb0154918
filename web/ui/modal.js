// The page's one <dialog>. Each opening builds its content afresh, in the language then in use.

import { words } from "../words/language.js";
import { addStyles, button, byId, fill, node, setAttributes, symbol } from "./dom.js";
import modalStyles from "./screens.css?inline";
import { keepShieldInFront } from "./shield.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("modal"));
const message = node("div", { class: "message", role: "status" });
let isStyled = false;
let closesOnBackdrop = true;

/** Fires "toggle" as soon as the modal has opened or closed. */
export const modalEvents = new EventTarget();

function reportToggle() {
  keepShieldInFront();
  modalEvents.dispatchEvent(new Event("toggle"));
}

export const isModalOpen = () => dialog.open;

/** Before the style of any one dialog, which may override it. */
export function styleModals() {
  if (!isStyled) addStyles(modalStyles);
  isStyled = true;
}

/** @param {() => void} close */
export const closeButton = (close) =>
  button({ class: "close", "aria-label": words.close, click: close }, symbol("close"));

/**
 * @param {object} modal
 * @param {string} modal.kind Its class.
 * @param {string} modal.title
 * @param {import("./dom.js").Child[]} modal.content
 * @param {import("./dom.js").Child[]} [modal.actions] Kept in view below the content, where there is room.
 * @param {string} [modal.describedBy]
 * @param {boolean} [modal.staysOpen] Under a tap beside it, which would otherwise lose something.
 */
export function openModal({ kind, title, content, actions, describedBy, staysOpen }) {
  styleModals();
  // Closing first makes a screen reader announce the new title.
  dialog.close();
  closesOnBackdrop = !staysOpen;
  const heading = node("h2", { id: "modal-title", tabindex: -1 }, title);
  fill(message);
  // The title is inside what scrolls, so that keys scroll from the start.
  const sheet = node(
    "div",
    { class: "sheet" },
    node("header", {}, heading, closeButton(closeModal)),
    node("div", { class: "content" }, ...content),
    node("footer", {}, message, actions && node("div", { class: "actions" }, ...actions)),
  );
  fill(dialog, sheet);
  setAttributes(dialog, { class: kind, "aria-describedby": describedBy });
  dialog.showModal();
  // On the title, so that a last hurried Enter on the board presses nothing here.
  heading.focus();
  reportToggle();
}

export function closeModal() {
  dialog.close();
  reportToggle();
}

/** Live regions behind a modal are silent, so it has one of its own. @param {import("./dom.js").Child[]} content */
export function sayInModal(...content) {
  fill(message, ...content);
  if (message.hasChildNodes()) message.scrollIntoView({ block: "nearest" });
}

dialog.addEventListener("close", () => {
  if (!dialog.open) fill(dialog);
  reportToggle();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && closesOnBackdrop) closeModal();
});
