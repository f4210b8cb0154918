import { afterPaint, button, html, setText } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { allResults } from "../storage/records.js";
import { bestOf, countOf, standingsOf } from "../storage/standings.js";
import { words } from "../words/language.js";
import { dailyLabel, duration } from "../words/phrases.js";
import { figures, note } from "./parts.js";
import { shareButton } from "./share.js";

/** @import { Game } from "../play/game.js" */

/** @param {Game} game */
function againstRecords({ view, id, isRepeat }) {
  const { result } = words;
  if (view.outcome === null) return "";
  if (view.origin === "numbered") return result.noBest;
  if (isRepeat) return result.notFirst;
  const standing = standingsOf(allResults()).find(
    ({ setup, daily }) => setup === view.setup.query && daily === (view.daily !== null),
  );
  const best = standing && bestOf(standing.results, "ms");
  if (!best) return "";
  if (best.id !== id) return result.best(duration(best.ms));
  return countOf(standing.results, "cleared") > 1 ? result.newBest : result.firstClear;
}

/**
 * The end of a game for one.
 * @param {Game} game
 * @param {{ again(): void, review(): void }} actions
 */
export function openResult(game, { again, review }) {
  const { view } = game;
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
    content: [view.daily && note(dailyLabel(game)), summary, standing],
    actions: [
      button({ class: "primary", click: again }, result.again),
      button({ click: review }, words.toolbar.review),
      shareButton(game),
    ],
  });
  afterPaint(() => standing.isConnected && setText(standing, againstRecords(game)));
}
