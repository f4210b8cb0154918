// The end of a game: a screen for one player, and a panel on the table for several.
import { html, nothing } from "lit-html";
import { button, closeButton, note } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { openLayer, openScreen } from "../ui/screens.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { isRelaxed } from "./daily.js";
import { redrawPanel, showPanel } from "./view/panel.js";

/** @import { GameTable } from "./game-table.js" */
/** @import { EndingPart } from "./table.js" */

/** What the features have to add, which follows as soon as it is known. */
class Extras {
  /** @type {EndingPart[] | undefined} */
  #parts;
  #table;
  #redraw;
  #words = words;

  /**
   * @param {GameTable} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.#table = table;
    this.#redraw = redraw;
  }

  async ask() {
    const table = this.#table;
    const { kept } = table;
    const features = await table.features();
    if (table.kept !== kept) return;
    this.#words = words;
    // What cannot be read is left out, and the result is still shown.
    const parts = await Promise.allSettled(features.map(async ({ ending }) => ending?.(table)));
    this.#parts = parts.flatMap((part) => (part.status === "fulfilled" && part.value) || []);
    this.#redraw();
  }

  get actions() {
    return this.#parts?.map(({ actions }) => actions);
  }

  get content() {
    if (this.#parts && this.#words !== words) this.ask();
    const parts = this.#parts ?? [];
    const remarks = parts.flatMap((part) => part.remarks ?? []).map((line) => html`<p>${line}</p>`);
    return html`<div class="remarks" role="status" aria-busy=${!this.#parts || nothing}>${remarks}</div><div class="extras">${parts.map(({ section }) => section ?? nothing)}</div>`;
  }
}

/** @param {GameTable} table */
const againButton = (table) => button(words.result.again, table.again, "primary");

/** @param {GameTable} table */
function openResult(table) {
  const { view } = table.game;
  const cleared = view.phase === "finished";
  const extras = new Extras(table, () => screen.redraw());
  const summary = () =>
    figures([
      !cleared && [words.result.found, `${view.scores[0]} / ${view.pairs}`],
      cleared && !isRelaxed(view) && [words.result.time, duration(view.elapsed)],
      [words.status.turns, `${view.turns}`],
    ]);
  const screen = openScreen({
    kind: "result",
    title: () => (cleared ? words.result.cleared : words.result.timeUp),
    describedBy: "result-summary",
    staysOpen: true,
    content: () => [
      table.label() ? note(table.label()) : nothing,
      html`<div id="result-summary">${summary()}</div>`,
      extras.content,
    ],
    actions: () => [againButton(table), extras.actions],
    shown: () => extras.ask(),
  });
}

/** @param {GameTable} table */
function offerRematch(table) {
  const extras = new Extras(table, redrawPanel);
  const content = () =>
    html`${extras.content}<div class="choices">${againButton(table)}${closeButton(() => close())}${extras.actions}</div>`;
  /** @param {typeof content | null} shown */
  function show(shown) {
    showPanel(shown);
    table.draw();
  }
  const close = openLayer({ shown: () => show(content), closed: () => show(null) });
  extras.ask();
}

/** @param {GameTable} table */
export function showEnding(table) {
  if (table.game.view.scores.length === 1) openResult(table);
  else offerRematch(table);
}
