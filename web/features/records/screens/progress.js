// One person's rank, how it has moved, and how they forget.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { lineChart } from "../../../ui/chart.js";
import { note, section } from "../../../ui/controls.js";
import { countsTable } from "../../../ui/lists.js";
import { words } from "../../../words/language.js";
import { levelName } from "../../../words/phrases.js";

/** @import { CurvePoint, Rank } from "../../../engine/ranks.js" */

/** A chart's text equivalent. @type {(summary: string, headings: string[], rows: string[][]) => unknown} */
const asText = (summary, headings, rows) =>
  html`<details><summary>${summary}</summary>${countsTable(headings, rows)}</details>`;

const GAMES_CHARTED = 100;

/** Grows by one with each rank. @param {Rank} rank */
const heightOf = (rank) =>
  rank.endsWith("kyu") ? 1 - Number.parseInt(rank, 10) : Number.parseInt(rank, 10);

/** @param {Rank[]} all */
function rankChart(all) {
  const { progress } = words.review;
  const ranks = all.slice(-GAMES_CHARTED);
  const gameAt = (/** @type {number} */ index) =>
    progress.game(all.length - ranks.length + index + 1);
  const sorted = [...ranks].sort((one, other) => heightOf(one) - heightOf(other));
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  const span = heightOf(highest) - heightOf(lowest);
  // A rank that never moved runs along the middle.
  const chart = lineChart(
    ranks.map((rank) => (span ? (heightOf(rank) - heightOf(lowest)) / span : 0.5)),
    {
      label: progress.ranksLabel,
      highest: 1,
      ends: span ? [levelName(lowest), levelName(highest)] : ["", levelName(lowest), ""],
      along: [gameAt(0), gameAt(ranks.length - 1)],
    },
  );
  const changes = ranks.flatMap((rank, index) =>
    rank === ranks[index - 1] ? [] : [[gameAt(index), levelName(rank)]],
  );
  return section(
    progress.ranks,
    chart,
    asText(progress.ranksAsText, progress.rankHeadings, changes),
  );
}

/** @param {CurvePoint[]} points Each with at least one chance. */
function forgettingCurve(points) {
  const { progress } = words.review;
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
    asText(progress.curveAsText, progress.curveHeadings, rows),
  );
}

/**
 * @param {(string | null)[]} recalls The person's, oldest first.
 * @param {import("../../people/index.js").Age | null} age
 */
export function progressView(recalls, age) {
  const { progress } = words.review;
  const standing = Engine.rankOf(recalls, age);
  if ("error" in standing) return null;
  const { rank, provisional, ranks, curve, unread } = standing;
  const points = curve.filter(({ chances }) => chances > 0);
  const remark = provisional ? html`<small>${progress.provisional}</small>` : nothing;
  return html`<div class="progress">
    ${rank ? html`<p class="rank">${levelName(rank)}${remark}</p>` : html`<p>${progress.none}</p>`}
    ${note(progress.about)}
    ${unread.length > 0 ? note(progress.unread(unread.length)) : nothing}
    ${ranks.length > 1 ? rankChart(ranks) : nothing}
    ${points.length > 1 ? forgettingCurve(points) : nothing}
  </div>`;
}
