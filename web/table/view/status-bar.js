import { byId, fill, node, setAttributes, setStyle, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { shortName } from "../../words/phrases.js";
import { isVariant } from "./kinds.js";
import { Seat } from "./seat.js";
import { fitStatus } from "./text-space.js";

/** @import { View } from "../../engine/engine.js" */

/** In letters. Longer names are set closer. */
const LONGEST_ROOMY_NAME = 6;

const bar = byId("status-bar");
const line = /** @type {HTMLElement} */ (bar.querySelector("[data-status]"));
const centre = /** @type {HTMLElement} */ (line.closest(".status"));
const smallPrint = node("p", { class: "detail" });
const gauge = new Seat();
/** @type {Seat[]} */
let seats = [];
/** What the status was last fitted for. The HTML's needs no fitting. */
let fitted = `${line.textContent} 2 false`;

/** @param {number} count */
function buildSeats(count) {
  seats = Array.from({ length: count }, () => new Seat());
  const [first, ...rest] = seats.map(({ element }) => element);
  line.after(smallPrint);
  fill(bar, first, centre, ...rest, count === 1 && gauge.element);
}

/** Where a seat's pairs are counted. @param {number} seat */
export const scoreOf = (seat) => seats[seat].value;

/**
 * @param {View} view
 * @param {string[]} names
 * @param {string} status
 * @param {string} detail
 */
export function drawStatusBar(view, names, status, detail) {
  if (seats.length !== names.length) buildSeats(names.length);
  const standsOut = view.over ? view.winners : [view.mover];
  const shortNames = names.map((_, seat) => shortName({ view, names }, seat));
  const alone = names.length === 1;
  // A lone player is named if the game will count for a name, so that it is not the wrong one.
  const isUnnamed = alone && (names[0] === words.status.you || view.setup.hasComputer);
  for (const [index, seat] of seats.entries()) {
    const name = isUnnamed ? words.status.pairs : shortNames[index];
    seat.draw(view, index, name, !alone && standsOut.includes(index));
  }
  if (alone) gauge.drawGauge(view);

  const isFull = !alone && isVariant(view.setup);
  setAttributes(bar, { "data-seats": names.length });
  bar.classList.toggle("full", isFull);
  setStyle(bar, { "--help-lines": Math.max(...seats.map(({ helpLines }) => helpLines)) || "" });
  bar.classList.toggle(
    "crowded",
    names.some(({ length }) => length > LONGEST_ROOMY_NAME),
  );
  centre.classList.toggle("over", view.over);
  smallPrint.classList.toggle("racing", !!view.rival);
  setText(line, status);
  setText(smallPrint, detail);

  const text = `${status}${detail} ${names.length} ${isFull}`;
  if (text !== fitted) fitStatus();
  fitted = text;
}
