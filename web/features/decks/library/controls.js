// What the decks' screens share.
import "./library.css";
import { html, nothing } from "lit-html";
import { onLibraryChange, queryWith } from "../../../household/decks/index.js";
import { withoutGuests } from "../../../household/seats.js";
import { button } from "../../../ui/controls.js";
import { chooseFile } from "../../../ui/files.js";
import { confirmThen } from "../../../ui/lists.js";
import { showNotice } from "../../../ui/notice.js";
import { words } from "../../../words/language.js";
import { showOffer } from "../offer.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */

/** What a link plays unless another way is chosen. */
export const ALONE = "players=human";

/**
 * The players and rules on the table stay.
 * @param {Table} table
 * @param {Deck} deck
 */
export async function playDeck(table, deck) {
  const { view, seats } = table.game;
  const query = queryWith(deck, view.setup.baseQuery);
  if (!query) showNotice(() => words.decks.tooShort);
  return query !== undefined && table.deal({ query, seats: withoutGuests(seats), deck });
}

/**
 * @param {() => string} done
 * @param {() => Promise<unknown>} undo It gives false if it is too late.
 * @param {() => unknown} [next] A button for what is likely to be wanted now.
 */
export function sayWithUndo(done, undo, next) {
  async function take() {
    const isUndone = (await undo()) !== false;
    showNotice(() => (isUndone ? words.decks.undone : words.decks.notUndone));
  }
  showOffer(done, () => html`<span>${button(words.decks.undo, take)} ${next?.()}</span>`);
}

/**
 * The question keeps the list still under a finger that taps twice, and the undo is for one that answers it.
 * @param {{ question: string, yes: string, done: () => string }} said
 * @param {() => Promise<() => Promise<unknown>>} remove It gives what undoes it.
 */
export const askAndRemove = ({ question, yes, done }, remove) =>
  confirmThen(question, yes, async () => {
    sayWithUndo(done, await remove());
    const undo = /** @type {HTMLElement | null} */ (document.querySelector(".message button"));
    undo?.focus({ preventScroll: true });
  });

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} open
 * @param {{ accept?: string, isHook?: boolean }} options
 */
export function chooser(label, open, { accept, isHook } = {}) {
  /** @param {Event} event */
  function change({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    open([...(input.files ?? [])]);
    // So that choosing the same file again, once it is mended, is a change.
    input.value = "";
  }
  /** @param {Event} event */
  const choose = ({ currentTarget }) =>
    chooseFile(
      /** @type {HTMLInputElement} */ (/** @type {Element} */ (currentTarget).nextElementSibling),
    );
  return html`<button type="button" @click=${choose}>${label}</button><input type="file" hidden multiple accept=${accept ?? nothing} ?data-deck-file=${isHook} @change=${change}>`;
}

/**
 * A screen's `shown` and `closed`, which keep it up with the library.
 * @param {() => unknown} reload
 */
export function followLibrary(reload) {
  return { shown: reload, closed: onLibraryChange(reload) };
}

let isOpening = false;

/**
 * A screen that waits for storage opens once, however often it is asked for meanwhile.
 * @template {unknown[]} A
 * @template R
 * @param {(...given: A) => Promise<R>} open
 * @returns {(...given: A) => Promise<R | undefined>}
 */
export const singly =
  (open) =>
  async (...given) => {
    if (isOpening) return undefined;
    isOpening = true;
    return open(...given).finally(() => {
      isOpening = false;
    });
  };
