// Playing cards as a shop sells them. A small one has a large index and one pip in place of many.
import { node, svgNode, symbol } from "../../../ui/dom.js";
import { playingCardName } from "../plain-faces.js";
import { COURT, JESTER } from "./court.js";
import "./real-cards.css";

/** @import { Faces, Shown } from "../../table.js" */

/** @type {Record<number, string>} */
const LETTERS = { 0: "★", 1: "A", 11: "J", 12: "Q", 13: "K" };

/** By number: the heights of the pips in both outer columns, and in the middle one, from 0 to 1. @type {Record<number, [number[], number[]]>} */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/**
 * Those of the lower half are upside down.
 * @param {string} suit
 * @param {number} x Of its centre, in a field of 60 by 90.
 * @param {number} y
 * @param {number} size
 */
const pip = (suit, x, y, size) =>
  svgNode("use", {
    href: `#${suit}`,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    transform: y > 45 && `rotate(180 ${x} ${y})`,
  });

/** @param {[paint: string, d: string][]} strokes */
const figure = (strokes, transform = "") =>
  svgNode(
    "g",
    { class: "figure", transform: transform || false },
    ...strokes.map(([paint, d]) => svgNode("path", { "data-paint": paint, d })),
  );

/**
 * @param {string} suit
 * @param {number} number
 */
function fieldOf(suit, number) {
  const strokes = number ? COURT[number] : JESTER;
  if (strokes) {
    const frame = svgNode("rect", { x: 0.5, y: 0.5, width: 59, height: 89, rx: 3 });
    return [frame, figure(strokes), figure(strokes, "rotate(180 30 45)")];
  }
  if (number === 1) return [pip(suit, 30, 45, 50)];
  const [outer, middle] = PIPS[number];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((height) => pip(suit, x, 11 + 68 * height, 20));
  return [...column(11, outer), ...column(30, middle), ...column(49, outer)];
}

/**
 * @param {string} suit
 * @param {number} number
 */
function emblemOf(suit, number) {
  const strokes = number ? COURT[number] : JESTER;
  return strokes ? figure(strokes) : pip(suit, 30, 23, 38);
}

/** @param {Shown} card */
const indexOf = ({ number = 0 }) => LETTERS[number] ?? `${number}`;

/** @type {Faces} */
export const realCards = {
  id: ({ face }) => `${face}`,
  name: (card) => playingCardName(card, indexOf(card)),
  draw(card) {
    const { kind = "joker", number = 0 } = card;
    const [index, suit] = [indexOf(card), () => number > 0 && symbol(kind)];
    return node(
      "span",
      { class: `face real ${kind}`, "aria-hidden": true },
      node("b", { class: "index" }, index, suit()),
      // The style writes this one, so that the card's text is its index, once.
      node("b", { class: "index", "data-index": index }, suit()),
      svgNode("svg", { class: "field", viewBox: "0 0 60 90" }, ...fieldOf(kind, number)),
      svgNode("svg", { class: "emblem", viewBox: "6 1 48 44" }, emblemOf(kind, number)),
    );
  },
};
