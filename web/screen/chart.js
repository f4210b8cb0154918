import { html, svg } from "./dom.js";

/**
 * A line through the values, in a box that stretches to any size.
 * @param {number[]} values At least two.
 * @param {object} options
 * @param {string} options.label What it shows, for those who cannot see it.
 * @param {number} options.highest The value at the top. The bottom is 0.
 * @param {[string, string]} options.ends The labels of the bottom and the top.
 * @param {boolean} [options.split] Whether the two sides of the line belong to two players.
 */
export function lineChart(values, { label, highest, ends: [bottom, top], split }) {
  const points = values
    .map((value, index) => {
      const height = highest && value / highest;
      return `${(100 * index) / (values.length - 1)},${100 - 100 * height}`;
    })
    .join(" ");
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    split && svg("polygon", { "data-seat": 1, points: `0,100 ${points} 100,100` }),
    split && svg("polygon", { "data-seat": 2, points: `0,0 ${points} 100,0` }),
    split && svg("path", { d: "M0 50H100" }),
    svg("polyline", { points }),
  );
  return html(
    "div",
    { class: split ? "chart split" : "chart", role: "img", "aria-label": label },
    html("span", {}, top),
    plot,
    html("span", {}, bottom),
  );
}
