// What the dialogs of records, people and days have in common.
import { button, fill, html } from "../screen/dom.js";
import { sayInModal } from "../screen/modal.js";
import { words } from "../words/language.js";

/** @import { Child } from "../screen/dom.js" */

/**
 * A box that is drawn from storage: at once, and again at each `redraw`.
 * @param {() => Promise<Child[]>} draw
 */
export function storedBox(draw) {
  const box = html("div", { class: "stored", tabindex: -1 });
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
  const list = html("ul", { class: kind });
  const more = button({ class: "more" });
  /** @param {number} count */
  function extend(count) {
    const added = items
      .slice(list.children.length, list.children.length + count)
      .map((item) => html("li", { tabindex: -1 }, ...draw(item)));
    list.append(...added);
    const left = items.length - list.children.length;
    if (left > 0) fill(more, words.records.more(left));
    else more.hidden = true;
    return added[0];
  }
  more.addEventListener("click", () => extend(31).focus());
  extend(first);
  return html("div", { class: "paged" }, list, more);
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
  sayInModal(question, html("span", { class: "button-row" }, agree, no));
  no.focus();
}
