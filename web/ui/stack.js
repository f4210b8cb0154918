// The stack of what lies over the page. Back, Esc and × close the one in front, and the one below
// comes back as it was left.
import { setScreens } from "../platform/history.js";
import { keepShieldInFront } from "./shield.js";

/** @import { Content, Screen } from "./screens.js" */

/**
 * Something that Back closes.
 * @typedef {object} Layer
 * @property {() => void} [shown] Each time that it comes to the front.
 * @property {() => void} [closed]
 * @property {Screen} [screen] What it shows in the dialog, unless it lies on the page itself.
 * @property {boolean} [outlastsDeals] It stays when another game is dealt.
 * @property {string | (() => string)} [mark] Its name in the address's fragment, for a reload to open it again.
 */

/** @type {Layer[]} */
const stack = [];
/** The one in the page's only <dialog>. @type {Screen | undefined} */
export let front;

/** Fires "toggle" as soon as the stack has changed. */
export const screenEvents = new EventTarget();

export const isScreenOpen = () => front !== undefined;

/** @param {Layer} layer */
export const isInStack = (layer) => stack.includes(layer);

export const markAddress = () =>
  setScreens(stack.map(({ mark }) => (typeof mark === "function" ? mark() : mark)));

function showTop() {
  const top = stack.at(-1);
  if (top?.screen !== front) {
    front?.cover();
    front = top?.screen;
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
export function closeLayer(layer) {
  if (stack.includes(layer)) closeScreens(stack.indexOf(layer));
}

/**
 * Returns what closes it.
 * @param {Layer} layer
 */
export function openLayer(layer) {
  stack.push(layer);
  showTop();
  return () => closeLayer(layer);
}

/** In the screen in front. With no message, it clears the last. @param {Content} [message] */
export const say = (message) => front?.say(message);

/** What every screen says for now. @type {(() => string) | null} */
export let warning = null;

/** Returns the one that it replaces. @param {typeof warning} text */
export function warn(text) {
  const last = warning;
  warning = text;
  redrawScreen();
  return last;
}

export const redrawScreen = () => front?.redraw();

export function listenToEscape() {
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.isComposing;
    if (event.key !== "Escape" || isTaken || stack.length === 0) return;
    event.preventDefault();
    if (!event.repeat) closeScreens(stack.length - 1);
  });
}
