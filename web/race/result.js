import { shareGame } from "../dialogs/share.js";
import { button, html } from "../screen/dom.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { watch } from "./watching.js";

/** @import { Rival } from "../engine.js" */

/** The two games of a race, side by side. @param {import("../app.js").App} app */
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
  /** @type {(name: string, value: (game: Omit<Rival, "save">) => string) => HTMLElement} */
  const row = (name, value) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...[own, rival].map((game) => html("td", {}, value(game))),
    );
  const heads = [status.you, race.friend].map((name) => html("th", { scope: "col" }, name));
  return html(
    "section",
    { class: "race", "data-race": outcome },
    html(
      "table",
      {},
      html("caption", {}, race.outcomes[outcome]),
      html("tr", {}, html("td"), ...heads),
      row(result.time, ({ ms, cleared }) => (cleared ? duration(ms) : status.timeUp)),
      row(status.turns, ({ turns }) => `${turns}`),
      row(status.pairs, ({ pairs }) => `${pairs}`),
    ),
    html(
      "div",
      { class: "choices" },
      button({ click: () => shareGame(app) }, race.sendBack),
      button({ click: () => watch(app, rival.save) }, race.watch),
    ),
  );
}
