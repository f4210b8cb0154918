import { html, nothing, svg } from "lit-html";
import "./chart.css";

/** @import { Content } from "./screens.js" */

/** What lies between the line and the middle, on one seat's side. @param {string} points @param {number} seat */
const side = (points, seat) =>
  svg`<svg preserveAspectRatio="none" width="100" y=${50 * seat} height="50" viewBox="0 ${50 * seat} 100 50" data-seat=${seat + 1}><polygon points="0,50 ${points} 100,50"/></svg>`;

/** @param {string} name @param {string[]} labels */
const axis = (name, labels) =>
  html`<div class=${name}>${labels.map((label) => html`<span>${label}</span>`)}</div>`;

/**
 * A line through the values, in a box that stretches to any width.
 * @param {number[]} values At least two.
 * @param {object} options
 * @param {string} options.label What it shows, for those who cannot see it.
 * @param {number} options.highest The value at the top. The bottom is 0.
 * @param {string[]} options.ends The scale, evenly spaced from the bottom to the top.
 * @param {string[]} [options.along] Labels spread from the first value to the last.
 * @param {[Content, Content]} [options.halves] Captions for the top half, the first seat's, and the other.
 */
export function lineChart(values, { label, highest, ends, along = [], halves }) {
  const points = values
    .map((value, index) => {
      const height = highest && value / highest;
      return `${(100 * index) / (values.length - 1)},${100 - 100 * height}`;
    })
    .join(" ");
  const rules = ends.map((_, index) => `M0 ${(100 * index) / (ends.length - 1)}H100`).join("");
  return html`<div class="chart" role="img" aria-label=${label}>
    ${halves?.[0]}${axis("scale", ends)}
    <svg preserveAspectRatio="none" width="100" viewBox="0 0 100 100" aria-hidden="true">
      ${halves ? [side(points, 0), side(points, 1)] : nothing}
      <path d=${rules}/><polyline points=${points}/>
    </svg>
    ${halves?.[1]}${axis("along", along)}
  </div>`;
}
