// A screen: a sheet in the page's dialog, drawn from its state.

import { html, nothing, render } from "lit-html";
import { provideRenderer } from "./content.js";
import { closeButton } from "./controls.js";
import { byId, node, setAttributes } from "./dom.js";
import { isUsingPointer } from "./presses.js";
import { closeLayer, front, isInStack, markAddress, openLayer, warning } from "./stack.js";
import "./screens.css";
import "./controls.css";

export { closeScreens, isScreenOpen, openLayer, redrawScreen, say, screenEvents } from "./stack.js";

/** @import { Layer } from "./stack.js" */

/** Whatever lit-html can draw: a template, text, a list of those, or `nothing`. @typedef {unknown} Content */

/**
 * @typedef {object} Sheet
 * @property {string} kind Its class.
 * @property {() => string} title
 * @property {() => Content} content
 * @property {() => Content} [actions] Kept in view below the content, where there is room.
 * @property {string} [describedBy]
 * @property {boolean} [staysOpen] Under a tap beside it, which would otherwise lose something.
 */

provideRenderer((content, element) => render(content ?? nothing, element));

const dialog = () => /** @type {HTMLDialogElement} */ (byId("modal"));

/** A dialog gives the focus back with its ring, which is for keys alone. */
function takeRingOff() {
  const ringed = document.querySelector(":focus-visible");
  if (!isUsingPointer() || !(ringed instanceof HTMLButtonElement)) return;
  ringed.blur();
  ringed.focus({ focusVisible: false, preventScroll: true });
}

export class Screen {
  #sheet;
  /** @type {Layer} */
  #layer;
  #element = node("div", { class: "sheet" });
  /** @type {Content} */
  #message = nothing;
  /** Where the person was when another screen covered this one. */
  #place = { scroll: 0, focus: /** @type {Element | null} */ (null) };

  /** @param {Sheet & Layer} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    this.#layer = { mark: sheet.mark, closed: () => sheet.closed?.(), screen: this };
  }

  open() {
    openLayer(this.#layer);
    this.#layer.shown = () => this.#sheet.shown?.();
    // The first time it waits, so that it can use the screen that `openScreen` returns.
    queueMicrotask(this.#layer.shown);
  }

  get isOpen() {
    return isInStack(this.#layer);
  }

  /** With those above it. */
  close = () => closeLayer(this.#layer);

  /** One that is covered is drawn when it comes back. */
  redraw = () => {
    if (front !== this) return;
    const { title, content, actions } = this.#sheet;
    const buttons = actions?.() ?? nothing;
    // The title is inside what scrolls, so that keys scroll from the start.
    const sheet = html`<header><h2 id="modal-title" tabindex="-1">${title()}</h2>${closeButton(this.close)}</header><div class="content">${content()}</div><footer><div class="message" role="status">${this.#message === nothing ? (warning?.() ?? nothing) : this.#message}</div>${buttons === nothing ? nothing : html`<div class="actions">${buttons}</div>`}</footer>`;
    const hadFocus = this.#element.contains(document.activeElement);
    render(sheet, this.#element);
    if (hadFocus) this.#keepFocus();
    if (this.#sheet.mark) markAddress();
  };

  /** Live regions behind a modal are silent, so it has one of its own. @param {Content} message */
  say(message) {
    this.#message = message || nothing;
    this.redraw();
    const line = this.#element.querySelector(".message");
    const isBelowView = message && Number(line?.getBoundingClientRect().bottom) > innerHeight;
    if (isBelowView) line?.scrollIntoView({ block: "nearest" });
  }

  bringToFront() {
    const { kind, describedBy, staysOpen } = this.#sheet;
    const { scroll, focus } = this.#place;
    this.redraw();
    dialog().replaceChildren(this.#element);
    setAttributes(dialog(), { class: kind, "aria-describedby": describedBy });
    // Android's Back closes a modal dialog itself.
    dialog().onclose = () => dialog().open || front?.close();
    dialog().onclick = ({ target }) => void (target === dialog() && !staysOpen && this.close());
    dialog().showModal();
    // At first on the title, so that a last hurried Enter on the board presses nothing here.
    byId("modal-title").focus({ preventScroll: true });
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
    if (scroll) this.#element.scrollTop = scroll;
  }

  cover() {
    const { activeElement } = document;
    const focus = this.#element.contains(activeElement) ? activeElement : null;
    this.#place = { scroll: this.#element.scrollTop, focus };
    this.#message = nothing;
    // Closing makes a screen reader announce the next one's title.
    dialog().close();
    dialog().replaceChildren();
    takeRingOff();
  }

  #keepFocus() {
    if (!this.#element.contains(document.activeElement)) {
      byId("modal-title").focus({ preventScroll: true });
    }
  }
}

/** @param {Sheet & Layer} sheet */
export function openScreen(sheet) {
  const screen = new Screen(sheet);
  screen.open();
  return screen;
}
