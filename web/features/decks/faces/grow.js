// A label that is too small to read in its card grows over its neighbours.
import { byId } from "../../../ui/dom.js";
import { labelOf } from "./sizes.js";
import { spread } from "./spread.js";

const MARGIN = 4;

/**
 * Makes a label about twice as wide as tall once its lines have broken, and no narrower than its longest word.
 * @param {HTMLElement} label
 * @param {number} widest
 */
function grow(label, widest) {
  label.className = "label readable grown";
  const numeral = /** @type {HTMLElement | null} */ (
    label.closest(".card")?.querySelector(".numeral")
  );
  if (numeral) label.dataset.number = numeral.dataset.number;
  const oneLine = label.offsetWidth;
  const area = oneLine * /** @type {HTMLElement} */ (label.firstElementChild).offsetHeight;
  label.style.width = "min-content";
  const width = Math.max(label.offsetWidth, Math.min(oneLine, Math.sqrt(3 * area)));
  label.style.width = `${Math.min(width + 1, widest)}px`;
}

/**
 * @param {HTMLElement[]} turned One or two cards, of any kind.
 * @param {HTMLElement[]} growing Those of them whose words do not fit.
 * @param {DOMRect} table
 */
export function growClear(turned, growing, table) {
  // The window below the status bar, and any of the board that has scrolled out of it.
  const { clientWidth, clientHeight } = document.documentElement;
  const start = [Math.min(MARGIN, table.left), byId("stage").getBoundingClientRect().top];
  const end = [
    Math.max(clientWidth - MARGIN, table.right),
    Math.max(clientHeight - MARGIN, table.bottom),
  ];
  for (const card of growing) grow(labelOf(card), clientWidth - 2 * MARGIN);
  const wanted = turned.map((card) => {
    // The card itself is still turning, so its cell says where it is.
    const { x, y, width, height } = /** @type {Element} */ (
      card.parentElement
    ).getBoundingClientRect();
    const fixed = !growing.includes(card);
    const { offsetWidth, offsetHeight } = fixed ? card : labelOf(card);
    const corner = [x + (width - offsetWidth) / 2, y + (height - offsetHeight) / 2];
    return { start: corner, size: [offsetWidth, offsetHeight], fixed };
  });
  const placed = spread(wanted, { start, size: [end[0] - start[0], end[1] - start[1]] });
  for (const card of growing) {
    const index = turned.indexOf(card);
    const shift = placed[index].start.map((at, axis) => `${at - wanted[index].start[axis]}px`);
    labelOf(card).style.translate = shift.join(" ");
  }
}
