// What the features add to the end of a game. It follows as soon as it is known.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { words } from "../../words/language.js";

/** @import { Earned, EndingPart, Table } from "../table.js" */

/** @param {Earned} earned */
const earnedView = ({ picture, title, detail }) =>
  html`<li><span>${picture}</span><b>${title}${detail ? html`<small>${detail}</small>` : nothing}</b></li>`;

/** @param {NonNullable<EndingPart["main"]>} main */
function mainButton({ label, take, hook }) {
  const addHook = (/** @type {Element | undefined} */ button) =>
    hook && button?.toggleAttribute(`data-${hook}`, true);
  return html`<button type="button" class="primary" ${ref(addHook)} @click=${() => take()}>${label}</button>`;
}

export class Extras {
  /** @type {EndingPart[] | undefined} */
  #parts;
  #table;
  #redraw;
  #words = words;

  /**
   * @param {Table} table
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

  /**
   * For what a result has only one of.
   * @template {keyof EndingPart} K
   * @param {K} key
   */
  first = (key) => this.#parts?.find((part) => part[key] !== undefined)?.[key];

  get main() {
    const main = this.first("main");
    if (main === null) return nothing;
    return mainButton(main ?? { label: words.result.again, take: this.#table.again });
  }

  get actions() {
    return this.#parts?.map(({ actions }) => actions);
  }

  get content() {
    if (this.#parts && this.#words !== words) this.ask();
    const parts = this.#parts ?? [];
    const earned = parts.flatMap((part) => part.earned ?? []).map(earnedView);
    const remarks = parts.flatMap((part) => part.remarks ?? []).map((line) => html`<p>${line}</p>`);
    return html`<div class="remarks" role="status" aria-busy=${!this.#parts || nothing}>${earned.length > 0 ? html`<ul class="earned">${earned}</ul>` : nothing}${remarks}</div><div class="extras">${parts.map(({ section }) => section ?? nothing)}</div>`;
  }
}
