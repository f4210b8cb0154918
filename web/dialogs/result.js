// The end of a game: a modal for one player, and a panel on the table for several.
import { secondPart } from "../boot/second-part.js";
import { isRelaxed } from "../history/reports.js";
import { winsAfter } from "../play/evening.js";
import { button, fill, html } from "../screen/dom.js";
import { closeButton, openModal } from "../screen/modal.js";
import { showPanel } from "../screen/panel.js";
import { raiseShield } from "../screen/shield.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { figures } from "./figures.js";

/** @import { App } from "../app.js" */

/** What the records and the deck have to add, which follows as soon as it is known. @param {App} app */
function extras(app) {
  const remarks = html("div", { class: "remarks", role: "status", "aria-busy": true });
  const sections = html("div", { class: "extras" });
  secondPart().then(async ({ resultExtras }) => {
    if (!remarks.isConnected) return;
    const found = resultExtras(app);
    fill(sections, ...found.sections);
    const lines = await found.remarks;
    remarks.ariaBusy = null;
    fill(remarks, ...lines.map((line) => html("p", {}, line)));
  });
  return [remarks, sections];
}

/** @param {App} app */
const againButton = (app) =>
  button({ class: "primary", click: () => app.dealer.rematch() }, words.result.again);

/** @param {App} app */
function openResult(app) {
  const { view } = app.game;
  const { result, toolbar } = words;
  const cleared = view.phase === "finished";
  const summary = figures([
    !cleared && [result.found, `${view.scores[0]} / ${view.pairs}`],
    cleared && !isRelaxed(view) && [result.time, duration(view.elapsed)],
    [words.status.turns, `${view.turns}`],
  ]);
  summary.id = "result-summary";
  const label = app.saved.label(view);
  openModal({
    kind: "result",
    title: cleared ? result.cleared : result.timeUp,
    describedBy: summary.id,
    staysOpen: true,
    content: [label && html("p", { class: "note" }, label), summary, ...extras(app)],
    actions: [
      againButton(app),
      button({ click: () => app.review() }, toolbar.review),
      button({ click: async () => (await secondPart()).shareGame(app) }, result.share),
    ],
  });
}

/** @param {import("../play/game.js").Game} game */
function tally(game) {
  const { score, gamesWon } = words.status;
  const seats = winsAfter(game).map((wins, seat) =>
    html("span", { "data-seat": seat + 1 }, score(game.names[seat], gamesWon(wins))),
  );
  return html("p", { class: "tally" }, ...seats);
}

/** @param {App} app */
function offerRematch(app) {
  showPanel(() => [
    app.game.wins && tally(app.game),
    ...extras(app),
    html(
      "div",
      { class: "choices" },
      againButton(app),
      closeButton(() => showPanel(null)),
    ),
  ]);
}

/** @param {App} app */
export function showEnding(app) {
  if (app.game.view.scores.length === 1) openResult(app);
  else offerRematch(app);
  raiseShield();
}
