import { node, svgNode } from "../dom.js";

const STRETCHED = { preserveAspectRatio: "none", width: 100 };

/** What lies between the line and the middle, on one seat's side. @param {string} points @param {number} seat */
function side(points, seat) {
  const y = 50 * seat;
  return svgNode(
    "svg",
    { ...STRETCHED, y, height: 50, viewBox: `0 ${y} 100 50`, "data-seat": seat + 1 },
    svgNode("polygon", { points: `0,50 ${points} 100,50` }),
  );
}

/** @param {string} name @param {string[]} labels */
const axis = (name, labels) =>
  node("div", { class: name }, ...labels.map((label) => node("span", {}, label)));

/**
 * A line through the values, in a box that stretches to any width.
 * @param {number[]} values At least two.
 * @param {object} options
 * @param {string} options.label What it shows, for those who cannot see it.
 * @param {number} options.highest The value at the top. The bottom is 0.
 * @param {string[]} options.ends The scale, evenly spaced from the bottom to the top.
 * @param {string[]} [options.along] Labels spread from the first value to the last.
 * @param {boolean} [options.split] Whether the top half is the first seat's, and the rest the second's.
 */
export function lineChart(values, { label, highest, ends, along = [], split }) {
  const points = values
    .map((value, index) => {
      const height = highest && value / highest;
      return `${(100 * index) / (values.length - 1)},${100 - 100 * height}`;
    })
    .join(" ");
  const rules = ends.map((_, index) => `M0 ${(100 * index) / (ends.length - 1)}H100`);
  const plot = svgNode(
    "svg",
    { ...STRETCHED, viewBox: "0 0 100 100", "aria-hidden": true },
    ...(split ? [side(points, 0), side(points, 1)] : []),
    svgNode("path", { d: rules.join("") }),
    svgNode("polyline", { points }),
  );
  return node(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    axis("scale", ends),
    plot,
    axis("along", along),
  );
}
