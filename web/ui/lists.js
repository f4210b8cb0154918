// What the dialogs of records, people and days have in common.

import { words } from "../words/language.js";
import { button, fill, node } from "./dom.js";
import { sayInModal } from "./modal.js";

/** @import { Child } from "./dom.js" */

/**
 * A box that is drawn from storage: at once, and again at each `redraw`.
 * @param {() => Promise<Child[]>} draw
 */
export function storedBox(draw) {
  const box = node("div", { class: "stored", tabindex: -1 });
  async function redraw() {
    box.setAttribute("aria-busy", "true");
    const content = await draw();
    const hadFocus = box.contains(document.activeElement);
    fill(box, ...content);
    box.removeAttribute("aria-busy");
    if (hadFocus) box.focus();
  }
  redraw();
  return { box, redraw };
}

/**
 * A list that draws its first items, and more on request.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child[]} draw
 * @param {{ kind: string, first: number }} options
 */
export function pagedList(items, draw, { kind, first }) {
  const list = node("ul", { class: kind });
  const more = button({ class: "more" });
  /** @param {number} count */
  function extend(count) {
    const added = items
      .slice(list.children.length, list.children.length + count)
      .map((item) => node("li", { tabindex: -1 }, ...draw(item)));
    list.append(...added);
    const left = items.length - list.children.length;
    if (left > 0) fill(more, words.records.more(left));
    else more.hidden = true;
    return added[0];
  }
  more.addEventListener("click", () => extend(31).focus());
  extend(first);
  return node("div", { class: "paged" }, list, more);
}

/**
 * Asks in the modal's message before something that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @param {() => Promise<unknown> | unknown} act It says how it went, unless it rejects.
 */
export function confirmThen(question, yes, act) {
  const asker = /** @type {HTMLElement} */ (document.activeElement);
  /** @param {() => unknown} then */
  const answer = (then) => async () => {
    sayInModal();
    asker.focus();
    try {
      await then();
    } catch {
      sayInModal(words.records.unchanged);
    }
  };
  const no = button({ click: answer(() => {}) }, words.records.cancel);
  const agree = button({ class: "grave", click: answer(act) }, yes);
  sayInModal(question, node("span", { class: "button-row" }, agree, no));
  no.focus();
}
