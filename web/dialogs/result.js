import { afterPaint, button, html, setText } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { allResults } from "../storage/records.js";
import { bestOf, standingsOf } from "../storage/standings.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { figures } from "./parts.js";
import { shareButton } from "./share.js";

/** @import { View } from "../engine.js" */

/**
 * @param {View} view
 * @param {string} id
 */
function againstRecords(view, id) {
  const { result } = words;
  if (view.outcome === null) return "";
  if (view.origin === "numbered") return result.noBest;
  const standing = standingsOf(allResults()).find(
    ({ setup, daily }) => setup === view.setup.query && daily === (view.daily !== null),
  );
  if (!standing) return "";
  if (view.daily && !standing.results.some((stored) => stored.id === id)) return result.notFirst;
  const best = bestOf(standing.results, "ms");
  if (!best) return "";
  return best.id === id ? result.newBest : result.best(duration(best.ms));
}

/**
 * The end of a game for one.
 * @param {View} view
 * @param {string} id The game's, as in the records.
 * @param {{ again(): void, review(): void }} actions
 */
export function openResult(view, id, { again, review }) {
  const { result } = words;
  const cleared = view.phase === "finished";
  const summary = figures([
    cleared
      ? [result.time, duration(view.elapsed)]
      : [result.found, `${view.scores[0]} / ${view.pairs}`],
    [words.status.turns, `${view.turns}`],
  ]);
  summary.id = "result-summary";
  const standing = html("p", { class: "standing", role: "status" });
  openModal({
    kind: "result",
    title: cleared ? result.cleared : result.timeUp,
    describedBy: summary.id,
    content: [summary, standing],
    actions: [
      button({ class: "primary", click: again }, result.again),
      button({ click: review }, words.toolbar.review),
      shareButton(view),
    ],
  });
  afterPaint(() => standing.isConnected && setText(standing, againstRecords(view, id)));
}
