// How one person forgets.
import { html, nothing } from "lit-html";
import { lineChart } from "../../ui/chart.js";
import { note, section } from "../../ui/controls.js";
import { countsTable } from "../../ui/lists.js";
import { words } from "../../words/language.js";

/** @param {import("../../engine/ranks.js").CurvePoint[]} curve */
export function forgettingCurve(curve) {
  const { progress } = words.review;
  const points = curve.filter(({ chances }) => chances > 0);
  if (points.length < 2) return nothing;
  const shares = points.map(({ taken, chances }) => taken / chances);
  const rows = points.map(({ from, to, taken, chances }, index) => [
    progress.turnsAgo(from, to),
    `${Math.round(100 * shares[index])}%`,
    `${taken}/${chances}`,
  ]);
  const chart = lineChart(shares, {
    label: progress.curveLabel,
    highest: 1,
    ends: ["0%", "50%", "100%"],
    along: points.map(({ from }) => `${from}`),
  });
  return section(
    progress.curve,
    chart,
    note(progress.curveKey),
    html`<details><summary>${progress.curveAsText}</summary>${countsTable(progress.curveHeadings, rows)}</details>`,
  );
}
