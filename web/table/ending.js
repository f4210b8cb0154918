// The end of a game. It has one result screen, but for the owner's duel, which is to have no modal.
import { html, nothing } from "lit-html";
import { closeButton, note } from "../ui/controls.js";
import { byId } from "../ui/dom.js";
import { openLayer, openScreen } from "../ui/screens.js";
import { words } from "../words/language.js";
import { Extras } from "./result/extras.js";
import { headlineOf, standingsOf } from "./result/standings.js";
import { isOwnersDuel } from "./view/kinds.js";
import { redrawPanel, showPanel } from "./view/panel.js";
import { dressing } from "./view/variants.js";
import "./result/result.css";

/** @import { GameTable } from "./game-table.js" */

const FADE_MS = 200;
const LONGEST_UNSEEN_MS = 1600;

/** The screen is open and announced at once, but lets the last pair be seen first. @param {number} ms */
function fadeInAfter(ms) {
  const delay = Math.min(ms, LONGEST_UNSEEN_MS);
  byId("modal").animate({ opacity: [0, 1] }, { delay, duration: FADE_MS, fill: "backwards" });
  byId("modal").firstElementChild?.animate({ pointerEvents: ["none", "none"] }, delay);
}

/** @param {GameTable} table @param {Extras} extras */
function smallPrint({ saved, host }, extras) {
  const labels = [saved.label(), extras.first("label") ?? host.label?.()].filter(Boolean);
  return labels.length > 0 ? note(labels.join(words.dot)) : nothing;
}

/** @param {GameTable} table */
function openResult(table) {
  const extras = new Extras(table, () => screen.redraw());
  const screen = openScreen({
    kind: "result",
    title: () => extras.first("title") ?? headlineOf(table.game),
    describedBy: "result-summary",
    staysOpen: true,
    content: () => [
      smallPrint(table, extras),
      html`<div id="result-summary">${standingsOf(table.game, extras.first("portraits"))}</div>`,
      extras.content,
    ],
    actions: () => [extras.main, extras.actions],
    shown: () => extras.ask(),
  });
}

/** @param {GameTable} table */
function offerRematch(table) {
  const extras = new Extras(table, redrawPanel);
  function content() {
    const portraits = extras.first("portraits");
    return html`${portraits ? standingsOf(table.game, portraits) : nothing}${extras.content}<div class="choices">${extras.main}${closeButton(() => close())}${extras.actions}</div>`;
  }
  /** @param {typeof content | null} shown */
  function show(shown) {
    showPanel(shown);
    table.draw();
  }
  const close = openLayer({ shown: () => show(content), closed: () => show(null) });
  extras.ask();
}

/** @param {GameTable} table */
export async function showEnding(table) {
  const { game, kept } = table;
  if (isOwnersDuel(game.view)) return offerRematch(table);
  const pair = dressing?.pairShowing();
  if (pair?.read) await pair.read;
  if (table.kept !== kept) return;
  openResult(table);
  if (pair?.stay) fadeInAfter(pair.stay);
}
