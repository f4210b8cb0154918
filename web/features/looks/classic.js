// Playing cards as a shop sells them: an index in the corner, pips, and court cards.

import { playingCardName } from "../../table/index.js";
import { node, svgNode } from "../../ui/dom.js";

/** @import { Faces, Shown } from "../../table/index.js" */

/** @type {Record<number, string>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };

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

/** By number; 0 is the joker. @type {Record<number, string>} */
const HATS = {
  0: "M18 36Q14 22 3 26 12 8 25 26 24 10 30 4q6 6 5 22Q48 8 57 26 46 22 42 36z",
  11: "M13 36q0-18 19-18 3-11 17-13-1 11-8 16 6 5 6 15z",
  12: "M14 36 9 17l12 9 9-19 9 19 12-9-5 19z",
  13: "M13 36 9 12l11 9 7-7V10h-4V6h4V2h6v4h4v4h-4v4l7 7 11-9-4 24z",
};

/**
 * @param {string} suit
 * @param {number} x Of its centre, in a box of 60 by 84.
 * @param {number} y
 * @param {number} size
 */
const pip = (suit, x, y, size) =>
  svgNode("use", { href: `#${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size });

/** A head under the hat of its rank. @param {number} number */
const courtier = (number) => [
  svgNode("path", { d: "M6 84q2-20 24-20t24 20z" }),
  svgNode("circle", { class: "skin", cx: 30, cy: 48, r: 15 }),
  svgNode("path", { class: "features", d: "M24 46v2M36 46v2M25 55q5 4 10 0" }),
  svgNode("path", { class: "hat", d: HATS[number] }),
];

/** @param {Shown} card */
function artOf({ kind = "joker", number = 0 }) {
  if (kind === "joker") return courtier(0);
  if (number in HATS) return courtier(number);
  if (number === 1) return [pip(kind, 30, 42, 52)];
  const [outer, middle] = PIPS[number];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((height) => pip(kind, x, 11 + 62 * height, 20));
  return [...column(11, outer), ...column(30, middle), ...column(49, outer)];
}

/** @param {Shown} card */
const indexOf = ({ number = 0 }) => LETTERS[number] ?? `${number}`;

/** @type {Faces} */
export const classicFaces = {
  id: ({ face }) => `${face}`,
  name: (card) => playingCardName(card, indexOf(card)),
  draw(card) {
    const isJoker = card.kind === "joker";
    const suit = svgNode("svg", { viewBox: "0 0 24 24" }, pip(`${card.kind}`, 12, 12, 24));
    return node(
      "span",
      { class: `face classic ${card.kind}`, "aria-hidden": true },
      !isJoker && node("b", {}, indexOf(card), suit),
      svgNode("svg", { class: "art", viewBox: "0 0 60 84" }, ...artOf(card)),
    );
  },
};
