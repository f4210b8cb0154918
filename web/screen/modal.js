// The page's one <dialog>. Each opening builds its content afresh, in the language then in use.
import dialogStyles from "../styles/dialogs/index.css?inline";
import { words } from "../words/language.js";
import { button, byId, fill, html, setAttributes, symbol } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("modal"));
const message = html("p", { class: "message", role: "status" });

/** Filled when first needed, so that the first paint does not wait for it. */
const styles = new CSSStyleSheet();
document.adoptedStyleSheets = [styles];

/** Fires "toggle" as soon as the modal has opened or closed. */
export const modalEvents = new EventTarget();
const reportToggle = () => modalEvents.dispatchEvent(new Event("toggle"));

export const isModalOpen = () => dialog.open;

/** @param {() => void} close */
export const closeButton = (close) =>
  button({ class: "close", "aria-label": words.close, click: close }, symbol("close"));

/**
 * @param {object} modal
 * @param {string} modal.kind Its class.
 * @param {string} modal.title
 * @param {import("./dom.js").Child[]} modal.content
 * @param {Node[]} [modal.actions] Kept in view below the content.
 * @param {string} [modal.describedBy]
 */
export function openModal({ kind, title, content, actions, describedBy }) {
  if (styles.cssRules.length === 0) styles.replaceSync(dialogStyles);
  // Closing first makes a screen reader announce the new title.
  dialog.close();
  const heading = html("h2", { id: "modal-title", tabindex: -1 }, title);
  fill(message);
  fill(
    dialog,
    html("header", {}, heading, closeButton(closeModal)),
    html("div", { class: "content" }, ...content),
    message,
    actions && html("div", { class: "actions" }, ...actions),
  );
  setAttributes(dialog, { class: kind, "aria-describedby": describedBy });
  dialog.showModal();
  // On the title, so that a last hurried Enter on the board presses nothing here.
  heading.focus();
  const scroller = /** @type {HTMLElement} */ (dialog.children[1]);
  if (scroller.scrollHeight > scroller.clientHeight) scroller.tabIndex = 0;
  reportToggle();
}

export function closeModal() {
  dialog.close();
  reportToggle();
}

/** Live regions behind a modal are silent, so it has one of its own. @param {import("./dom.js").Child[]} content */
export const sayInModal = (...content) => fill(message, ...content);

dialog.addEventListener("close", () => {
  if (!dialog.open) fill(dialog);
  reportToggle();
});

// A result stays put under a stray tap; anything else closes at a press on the backdrop.
let pressedBackdrop = false;
dialog.addEventListener("pointerdown", (event) => {
  pressedBackdrop = event.target === dialog;
});
dialog.addEventListener("click", (event) => {
  if (pressedBackdrop && event.target === dialog && dialog.className !== "result") closeModal();
});
