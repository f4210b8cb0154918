import { button, node } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";
import { table } from "../review/parts.js";
import { shareGame } from "../share/index.js";
import { watch } from "./playback.js";

/** @import { Rival } from "../../engine/engine.js" */

/** The two games of a race, side by side. @param {import("../../table/game-table.js").App} app */
export function raceSection(app) {
  const { view, race: code } = app.game;
  const { race, result, status } = words;
  const raced = code ? app.engine.race(code) : null;
  if (!raced || raced.error || !raced.outcome) return null;

  const { rival, outcome } = raced;
  const own = {
    ms: view.elapsed,
    turns: view.turns,
    pairs: view.scores[0],
    cleared: view.phase === "finished",
  };
  /** @param {(game: Omit<Rival, "save">) => string} value */
  const both = (value) => [own, rival].map(value);
  const comparison = table(
    ["", status.you, race.friend],
    [
      [result.time, ...both(({ ms, cleared }) => (cleared ? duration(ms) : status.timeUp))],
      [status.turns, ...both(({ turns }) => `${turns}`)],
      [status.pairs, ...both(({ pairs }) => `${pairs}`)],
    ],
  );
  comparison.prepend(node("caption", {}, race.outcomes[outcome]));
  return node(
    "section",
    { class: "race", "data-race": outcome },
    comparison,
    node(
      "div",
      { class: "choices" },
      button({ click: () => shareGame(app) }, race.sendBack),
      button({ click: () => watch(app, rival.save) }, race.watch),
    ),
  );
}
