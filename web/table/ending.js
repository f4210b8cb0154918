// The end of a game: a modal for one player, and a panel on the table for several.
import { secondPart } from "../boot/second-part.js";
import { button, fill, node } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { closeButton, openModal } from "../ui/modal.js";
import { raiseShield } from "../ui/shield.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { isRelaxed } from "./saving/reports.js";
import { winsAfter } from "./tally.js";
import { showPanel } from "./view/panel.js";

/** @import { App } from "./app.js" */

/** What the records and the deck have to add, which follows as soon as it is known. @param {App} app */
function extras(app) {
  const remarks = node("div", { class: "remarks", role: "status", "aria-busy": true });
  const sections = node("div", { class: "extras" });
  secondPart().then(async ({ resultExtras }) => {
    if (!remarks.isConnected) return;
    const found = resultExtras(app);
    fill(sections, ...found.sections);
    const lines = await found.remarks;
    remarks.ariaBusy = null;
    fill(remarks, ...lines.map((line) => node("p", {}, line)));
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
    content: [label && node("p", { class: "note" }, label), summary, ...extras(app)],
    actions: [
      againButton(app),
      button({ click: () => app.review() }, toolbar.review),
      button({ click: async () => (await secondPart()).shareGame(app) }, result.share),
    ],
  });
}

/** @param {import("./table.js").Game} game */
function tally(game) {
  const { score, gamesWon } = words.status;
  const seats = winsAfter(game).map((wins, seat) =>
    node("span", { "data-seat": seat + 1 }, score(game.names[seat], gamesWon(wins))),
  );
  return node("p", { class: "tally" }, ...seats);
}

/** @param {App} app */
function offerRematch(app) {
  showPanel(() => [
    app.game.wins && tally(app.game),
    ...extras(app),
    node(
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
