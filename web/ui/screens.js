// The stack of what lies over the page. Back, Esc and × close the one in front, and the one below
// comes back as it was left.
import { html, nothing, render } from "lit-html";
import { setScreens } from "../platform/history.js";
import controls from "./controls.css?inline";
import { closeButton } from "./controls.js";
import { addStyles, byId, node, setAttributes } from "./dom.js";
import styles from "./screens.css?inline";
import { keepShieldInFront } from "./shield.js";

/** Whatever lit-html can draw: a template, text, a list of those, or `nothing`. @typedef {unknown} Content */

/**
 * Something that Back closes.
 * @typedef {object} Layer
 * @property {() => void} [shown] Each time that it comes to the front.
 * @property {() => void} [closed]
 * @property {boolean} [outlastsDeals] It stays when another game is dealt.
 * @property {string | (() => string)} [mark] Its name in the address's fragment, for a reload to open it again.
 */

/**
 * @typedef {object} Sheet
 * @property {string} kind Its class.
 * @property {() => string} title
 * @property {() => Content} content
 * @property {() => Content} [actions] Kept in view below the content, where there is room.
 * @property {string} [describedBy]
 * @property {boolean} [staysOpen] Under a tap beside it, which would otherwise lose something.
 */

/** @type {Layer[]} */
const stack = [];
/** The one in the page's only <dialog>. @type {Screen | undefined} */
let front;
let isStyled = false;

/** Fires "toggle" as soon as the stack has changed. */
export const screenEvents = new EventTarget();

const dialog = () => /** @type {HTMLDialogElement} */ (byId("modal"));

export const isScreenOpen = () => front !== undefined;

/** The first paint does not wait for this style. */
export function styleScreens() {
  if (!isStyled) addStyles(styles + controls);
  isStyled = true;
}

export class Screen {
  #sheet;
  #element = node("div", { class: "sheet" });
  /** @type {Content} */
  #message = nothing;
  /** Where the person was when another screen covered this one. */
  #place = { scroll: 0, focus: /** @type {Element | null} */ (null) };

  /** @param {Sheet & Layer} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    this.mark = sheet.mark;
    this.shown = () => sheet.shown?.();
    this.closed = () => sheet.closed?.();
    this.staysOpen = sheet.staysOpen;
  }

  get isOpen() {
    return stack.includes(this);
  }

  /** With those above it. */
  close = () => closeLayer(this);

  /** One that is covered is drawn when it comes back. */
  redraw = () => {
    if (front !== this) return;
    const { title, content, actions } = this.#sheet;
    const buttons = actions?.() ?? nothing;
    // The title is inside what scrolls, so that keys scroll from the start.
    const sheet = html`<header><h2 id="modal-title" tabindex="-1">${title()}</h2>${closeButton(this.close)}</header><div class="content">${content()}</div><footer><div class="message" role="status">${this.#message}</div>${buttons === nothing ? nothing : html`<div class="actions">${buttons}</div>`}</footer>`;
    const hadFocus = this.#element.contains(document.activeElement);
    render(sheet, this.#element);
    if (hadFocus) this.#keepFocus();
    if (typeof this.mark === "function") markAddress();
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
    const { kind, describedBy } = this.#sheet;
    const { scroll, focus } = this.#place;
    this.redraw();
    dialog().replaceChildren(this.#element);
    setAttributes(dialog(), { class: kind, "aria-describedby": describedBy });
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
  }

  #keepFocus() {
    if (!this.#element.contains(document.activeElement)) {
      byId("modal-title").focus({ preventScroll: true });
    }
  }
}

const markAddress = () =>
  setScreens(stack.map(({ mark }) => (typeof mark === "function" ? mark() : mark)));

function showTop() {
  const top = stack.at(-1);
  if (top !== front) {
    front?.cover();
    front = top instanceof Screen ? top : undefined;
    front?.bringToFront();
  }
  markAddress();
  keepShieldInFront();
  screenEvents.dispatchEvent(new Event("toggle"));
  top?.shown?.();
}

/** Leaves so many open, or else those that outlast a deal. */
export function closeScreens(depth = stack.findLastIndex((layer) => layer.outlastsDeals) + 1) {
  if (stack.length <= depth) return;
  const closing = stack.splice(depth).reverse();
  showTop();
  for (const layer of closing) layer.closed?.();
}

/** @param {Layer} layer */
function closeLayer(layer) {
  if (stack.includes(layer)) closeScreens(stack.indexOf(layer));
}

/**
 * For what lies on the page itself and not in the dialog. Returns what closes it.
 * @param {Layer} layer
 */
export function openLayer(layer) {
  stack.push(layer);
  showTop();
  return () => closeLayer(layer);
}

/**
 * Its first `shown` waits until this has returned, so that it can use the screen.
 * @param {Sheet & Layer} sheet
 */
export function openScreen(sheet) {
  styleScreens();
  let isNew = true;
  const shown = () => (isNew ? queueMicrotask(() => sheet.shown?.()) : sheet.shown?.());
  const screen = new Screen({ ...sheet, shown });
  openLayer(screen);
  isNew = false;
  return screen;
}

/** In the screen in front. With no message, it clears the last. @param {Content} [message] */
export const say = (message) => front?.say(message);

export const redrawScreen = () => front?.redraw();

export function listenToScreens() {
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.isComposing;
    if (event.key !== "Escape" || isTaken || stack.length === 0) return;
    event.preventDefault();
    if (!event.repeat) closeScreens(stack.length - 1);
  });
  // Android's Back closes a modal dialog itself.
  dialog().addEventListener("close", () => dialog().open || front?.close());
  dialog().addEventListener("click", ({ target }) => {
    if (target === dialog() && !front?.staysOpen) front?.close();
  });
}
