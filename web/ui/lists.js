// What screens that list stored things have in common.
import "./lists.css";
import { html, nothing } from "lit-html";
import { words } from "../words/language.js";
import { button } from "./controls.js";
import { redrawScreen, say } from "./screens.js";

/** @import { Content } from "./screens.js" */

/**
 * A value that comes from storage. A screen calls `reload` from its `shown`, and after a change. A read
 * that fails is shown as that, never as nothing stored.
 * @template T
 */
export class Loaded {
  /** @type {T | undefined} */
  value;
  #load;
  #reloads = 0;
  #isBusy = true;
  #hasFailed = false;

  /** @param {() => Promise<T>} load */
  constructor(load) {
    this.#load = load;
  }

  reload = async () => {
    const asked = ++this.#reloads;
    this.#isBusy = true;
    redrawScreen();
    const [read] = await Promise.allSettled([this.#load()]);
    if (asked !== this.#reloads) return;
    [this.#isBusy, this.#hasFailed] = [false, read.status === "rejected"];
    this.value = read.status === "fulfilled" ? read.value : undefined;
    redrawScreen();
    if (read.status === "rejected" && read.reason?.cause !== "storage") throw read.reason;
  };

  /** @param {(value: T) => Content} draw */
  view(draw) {
    const failure = html`<p class="damage" role="alert">${words.saving.unread}</p>${button(words.common.tryAgain, this.reload)}`;
    const loaded = this.value === undefined ? nothing : draw(this.value);
    return html`<div class="stored" aria-busy=${this.#isBusy || nothing}>${this.#hasFailed ? failure : loaded}</div>`;
  }
}

const MORE_AT_A_TIME = 31;

/** A list that shows its first items, and more on request. */
export class Paged {
  #kind;
  #count;

  /**
   * @param {string} kind Its class.
   * @param {number} first
   */
  constructor(kind, first) {
    this.#kind = kind;
    this.#count = first;
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {(item: T) => Content} draw
   */
  view(items, draw) {
    const left = items.length - this.#count;
    const rows = items
      .slice(0, this.#count)
      .map((item) => html`<li tabindex="-1">${draw(item)}</li>`);
    const more = html`<button type="button" class="more" @click=${this.#extend}>${words.common.more(left)}</button>`;
    return html`<div class="paged"><ul class=${this.#kind}>${rows}</ul>${left > 0 ? more : nothing}</div>`;
  }

  /** @param {Event} event */
  #extend = ({ currentTarget }) => {
    const list = /** @type {Element} */ (currentTarget).previousElementSibling;
    const next = this.#count;
    this.#count += MORE_AT_A_TIME;
    redrawScreen();
    /** @type {HTMLElement | undefined} */ (list?.children[next])?.focus();
  };
}

/**
 * Asks in the screen's message before something that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} act It says how it went, unless it rejects.
 */
export function confirmThen(question, yes, act) {
  const asker = /** @type {HTMLElement} */ (document.activeElement);
  /** @param {() => unknown} then */
  const answer = (then) => async () => {
    say();
    asker.focus();
    try {
      await then();
    } catch {
      say(words.common.unchanged);
    }
  };
  const no = button(
    words.common.cancel,
    answer(() => {}),
  );
  say(html`${question}<span class="button-row">${button(yes, answer(act), "grave")}${no}</span>`);
  // The list stays where it is, under a finger that may tap again.
  const cancel = /** @type {HTMLElement | null} */ (
    document.querySelector(".message .grave + button")
  );
  cancel?.focus({ preventScroll: true });
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows Each begins with its own heading.
 * @param {boolean} [areSeats]
 */
export function countsTable(headings, rows, areSeats) {
  const head = headings.map((text) =>
    text ? html`<th scope="col">${text}</th>` : html`<td></td>`,
  );
  const body = rows.map(
    ([heading, ...cells], seat) =>
      html`<tr><th scope="row" data-seat=${areSeats ? seat + 1 : nothing}>${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<table class="counts"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
