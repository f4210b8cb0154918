// The two sides of a pair of words, as one plaque over the board.
import { byId, node } from "../../../ui/dom.js";

/** Each try at a size that fits is this much smaller than the last. */
const SHRINK = 0.9;
const SMALLEST_PX = 14;

/** @type {HTMLElement | undefined} */
let plaque;

/** As large as its style allows, with no word broken. @param {HTMLElement} shown */
function fit(shown) {
  const sides = /** @type {HTMLElement} */ (shown.firstElementChild);
  sides.style.fontSize = "";
  sides.style.overflowWrap = "";
  const overflows = () =>
    sides.scrollHeight > sides.clientHeight + 1 || sides.scrollWidth > sides.clientWidth + 1;
  let size = Number.parseFloat(getComputedStyle(sides).fontSize);
  while (overflows() && size > SMALLEST_PX) {
    size = Math.max(SMALLEST_PX, size * SHRINK);
    sides.style.fontSize = `${size}px`;
  }
  sides.style.overflowWrap = "anywhere";
}

/**
 * @param {Element} sides
 * @param {number} seat
 * @param {boolean} isAside Over the status bar, where it hides no card.
 */
export function showTogether(sides, seat, isAside) {
  plaque = node("div", { class: "together", "data-seat": seat + 1, "aria-hidden": true }, sides);
  plaque.classList.toggle("aside-board", isAside);
  byId("status-bar").before(plaque);
  fit(plaque);
  return plaque;
}

/** For the next card to be seen. */
export function stepAside() {
  if (!plaque?.isConnected || plaque.matches(".aside-board")) return;
  plaque.classList.add("aside-board");
  fit(plaque);
}
