import { byId, fill, node, setAttributes, setText, symbol } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { View } from "../../engine/engine.js" */

const HURRY_SECONDS = 10;
/** In letters. A name longer than the first is set closer, and than the second smaller too. */
const [LONGEST_ROOMY_NAME, LONGEST_PLAIN_NAME] = [6, 7];

const bar = byId("status-bar");
const line = node("p", { "data-status": "" });
const tries = node("span", { class: "tries", role: "img" });
const smallPrint = node("span");
const centre = node(
  "div",
  { class: "status" },
  node("div", {}, line, node("p", { class: "detail" }, tries, smallPrint)),
);

/** @param {import("../../ui/dom.js").Attributes} attributes */
function counter(attributes = {}) {
  const name = node("span", { class: "name" });
  const value = node("b");
  return { name, value, box: node("p", { class: "seat", ...attributes }, name, value) };
}

/** Beside a lone player: the clock, or else the turns. */
const gauge = counter();
/** @type {ReturnType<typeof counter>[]} */
let seats = [];

/** @param {number} count */
function buildSeats(count) {
  seats = Array.from({ length: count }, (_, index) => counter({ "data-seat": index + 1 }));
  const [first, ...rest] = seats.map(({ box }) => box);
  setAttributes(bar, { "data-seats": count });
  fill(bar, first, centre, ...rest, count === 1 && gauge.box);
}

/** @param {View} view */
function drawGauge({ secondsLeft, turns, over }) {
  const timed = secondsLeft !== null;
  setText(gauge.name, timed ? words.status.clock : words.status.turns);
  setText(gauge.value, `${secondsLeft ?? turns}`);
  setAttributes(gauge.value, { "data-clock": timed && "" });
  gauge.box.classList.toggle("hurry", timed && !over && secondsLeft <= HURRY_SECONDS);
}

/** As hearts, like the lives of any game. @param {View} view */
function drawTries({ triesLeft, mover, over }) {
  const count = over ? 0 : (triesLeft ?? 0);
  if (tries.children.length !== count) {
    fill(tries, ...Array.from({ length: count }, () => symbol("hearts")));
  }
  setAttributes(tries, {
    hidden: count === 0 && "",
    "data-seat": count > 0 && mover + 1,
    "aria-label": words.status.triesLeft(count),
  });
}

/** Where a seat's pairs are counted. @param {number} seat */
export const scoreOf = (seat) => seats[seat].value;

/**
 * @param {View} view
 * @param {string[]} names
 * @param {string} status
 * @param {string} detail
 * @param {number[]} standsOut The seats to light.
 */
export function drawStatusBar(view, names, status, detail, standsOut) {
  if (seats.length !== names.length) buildSeats(names.length);
  const alone = names.length === 1;
  seats.forEach(({ box, name, value }, index) => {
    // A lone player is named if the game will count for a name, so that it is not the wrong one.
    const isUnnamed = alone && (names[0] === words.status.you || view.setup.hasComputer);
    setText(name, isUnnamed ? words.status.pairs : names[index]);
    name.classList.toggle("long", !isUnnamed && names[index].length > LONGEST_PLAIN_NAME);
    setText(value, `${view.scores[index]}`);
    setAttributes(value, { "data-score": index + 1 });
    setAttributes(box, { "aria-current": !alone && standsOut.includes(index) });
  });
  const isCrowded = names.some(({ length }) => length > LONGEST_ROOMY_NAME);
  bar.classList.toggle("crowded", isCrowded);
  if (alone) drawGauge(view);
  drawTries(view);
  setText(line, status);
  setText(smallPrint, detail);
  smallPrint.classList.toggle("racing", !!view.rival);
  centre.classList.toggle("over", view.over);
}
