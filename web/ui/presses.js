// Decides what counts as a press, and sends it on as a click. A browser's own click is lost when a
// finger slides or shares the glass with another. A click with no pointer behind it, as keys, screen
// readers and scripts send, passes untouched.
import { raiseShield } from "./shield.js";

/** In CSS pixels. A finger that goes further is dragging. */
const MOST_SLIDE = 48;
const MOST_ZOOM = 1.15;
/** A finger down for longer than this while another taps is a thumb at rest. */
const RESTING_MS = 1000;
/** The browser's click follows the lift within this. */
const ECHO_MS = 100;

/** A cell stands for its card, which is only an edge while it turns. */
const PRESSABLE = "button, summary, [role=gridcell], .stage, .status-bar, dialog";
/** In these, any scrolling under the finger makes it a drag. */
const LISTS = ".sheet, .panel";
/** What lies in these is left to the browser, unless it is pressable itself. */
const NATIVE = `${LISTS}, .shield`;

/**
 * @typedef {object} Press
 * @property {HTMLElement} control
 * @property {EventTarget | null} target
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {ReturnType<typeof viewport>} viewport
 * @property {number} [scroll] Of the list that holds it.
 * @property {boolean} [isVoid]
 * @property {boolean} [isTakenOver] By the browser, as a pan or a pinch.
 */

/** By pointer. @type {Map<number, Press>} */
const presses = new Map();
/** The latest, unless a key has been pressed since. @type {Press | undefined} */
let lastPress;
/** When a press last ended, while the browser may yet send a click of its own for it. */
let liftedAt = -Infinity;

export const isUsingPointer = () => lastPress !== undefined;

function viewport() {
  const { pageLeft = 0, pageTop = 0, scale = 1 } = visualViewport ?? {};
  return { pageLeft, pageTop, scale };
}

/** @param {HTMLElement} control */
const scrollRound = (control) => control.closest(LISTS)?.scrollTop;

/**
 * @param {Press} press
 * @param {{ clientX: number, clientY: number }} point
 */
const hasSlidAway = ({ x, y }, { clientX, clientY }) =>
  Math.hypot(clientX - x, clientY - y) > MOST_SLIDE;

/** A pinch, a pan or a scroll moves the page along with the finger. @param {Press} press */
function hasPageMoved({ control, scroll, viewport: then }) {
  const now = viewport();
  const zoom = Math.max(now.scale / then.scale, then.scale / now.scale);
  const pan = Math.hypot(now.pageLeft - then.pageLeft, now.pageTop - then.pageTop);
  return zoom > MOST_ZOOM || pan >= 1 || scrollRound(control) !== scroll;
}

/** @param {(press: Press) => unknown} isVoid */
function voidPresses(isVoid) {
  for (const press of presses.values()) press.isVoid ||= !!isVoid(press);
}

/** Keeps the second half of a double tap off whatever the last press has put under the finger. */
export function shieldLastPress() {
  if (!lastPress) return;
  const { control, x, y } = lastPress;
  const cell = control.matches("[data-card]") && control.parentElement;
  const round = {
    x: x - MOST_SLIDE,
    y: y - MOST_SLIDE,
    width: 2 * MOST_SLIDE,
    height: 2 * MOST_SLIDE,
  };
  raiseShield(cell ? cell.getBoundingClientRect() : round);
}

/** @param {PointerEvent} event */
function begin({ target, button, pointerId, isPrimary, clientX: x, clientY: y, timeStamp: at }) {
  liftedAt = -Infinity;
  if (isPrimary) presses.clear();
  const pressed = /** @type {Element} */ (target).closest(`${PRESSABLE}, ${NATIVE}`);
  if (!(pressed instanceof HTMLElement) || pressed.matches(NATIVE) || button !== 0) return;
  const control =
    (pressed.matches("[role=gridcell]") && pressed.querySelector("button")) || pressed;
  presses.set(pointerId, {
    control,
    target,
    x,
    y,
    at,
    viewport: viewport(),
    scroll: scrollRound(control),
  });
}

/**
 * @param {number} pointer
 * @param {{ clientX: number, clientY: number }} point
 */
function move(pointer, point) {
  const press = presses.get(pointer);
  // The finger that stays still in a pinch is no tap either.
  if (press && !press.isVoid && hasSlidAway(press, point)) voidPresses(() => true);
}

/**
 * @param {number} pointer
 * @param {{ clientX: number, clientY: number }} point
 * @param {number} at
 */
function lift(pointer, point, at) {
  move(pointer, point);
  const press = presses.get(pointer);
  if (!press) return;
  presses.delete(pointer);
  liftedAt = at;
  const { control } = press;
  const modal = document.querySelector("dialog[open]");
  if (press.isVoid || hasPageMoved(press) || !(modal ?? document).contains(control)) return;
  voidPresses((other) => press.at - other.at > RESTING_MS);
  lastPress = press;
  const changesScene = control.matches(
    ":is(button, summary, dialog):not([data-card], [data-repeats])",
  );
  if (changesScene) shieldLastPress();
  control.click();
  // What it did may have taken a while.
  liftedAt = Math.max(at, performance.now());
}

/**
 * A browser that takes a touch for a pan or a pinch cancels its pointer, however little the finger
 * then moves. Its touch events go on, so these are followed to the end.
 * @param {TouchEvent} event
 * @param {typeof lift} follow
 */
function followTouches({ changedTouches, timeStamp }, follow) {
  for (const touch of changedTouches) {
    for (const [pointer, { target, isTakenOver }] of presses) {
      if (isTakenOver && target === touch.target) follow(pointer, touch, timeStamp);
    }
  }
}

export function listenToPointers() {
  const first = { capture: true };
  addEventListener("pointerdown", begin, first);
  addEventListener("pointermove", (event) => move(event.pointerId, event), first);
  addEventListener("pointerup", (event) => lift(event.pointerId, event, event.timeStamp), first);
  addEventListener("pointercancel", ({ pointerId }) => {
    const press = presses.get(pointerId);
    if (press) press.isTakenOver = true;
  });
  addEventListener("touchmove", (event) => followTouches(event, move));
  addEventListener("touchend", (event) => {
    followTouches(event, lift);
    // Its mouse events would land on whatever is now under the finger.
    if (event.cancelable && event.timeStamp - liftedAt < ECHO_MS) event.preventDefault();
  });
  addEventListener("touchcancel", () => presses.clear());
  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || event.detail === 0 || event.timeStamp - liftedAt > ECHO_MS) return;
      liftedAt = -Infinity;
      event.preventDefault();
      event.stopPropagation();
    },
    first,
  );
  // A long press is still a press.
  addEventListener("contextmenu", (event) => {
    if (/** @type {PointerEvent} */ (event).pointerType === "touch" && presses.size > 0)
      event.preventDefault();
  });
  addEventListener(
    "keydown",
    () => {
      lastPress = undefined;
    },
    first,
  );
}
