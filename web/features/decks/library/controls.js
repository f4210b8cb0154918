// Controls that the decks' dialogs share.

import { button, node } from "../../../ui/dom.js";
import { sayInModal } from "../../../ui/legacy/modal.js";
import { words } from "../../../words/language.js";
import { countPhotos } from "../deck.js";

/**
 * @param {string} label
 * @param {[value: string, name: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function picker(label, options, chosen, choose) {
  const select = node(
    "select",
    { name: label, change: () => choose(select.value) },
    ...options.map(([value, name]) => node("option", { value, selected: value === chosen }, name)),
  );
  return node("label", {}, label, select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function checkbox(label, checked, choose) {
  const box = node("input", {
    type: "checkbox",
    name: label,
    checked,
    change: () => choose(box.checked),
  });
  return node("label", { class: "check" }, box, label);
}

/**
 * Replaces a group's controls, and keeps the focus on the one that had it.
 * @param {HTMLElement} group
 * @param {(HTMLElement | false)[]} controls
 */
export function refill(group, ...controls) {
  const focused = document.activeElement?.getAttribute("name");
  group.replaceChildren(...controls.filter((control) => control !== false));
  const named = /** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll("[name]"));
  [...named].find((control) => control.getAttribute("name") === focused)?.focus();
}

/**
 * @param {string} done
 * @param {() => unknown} undo
 */
export function sayWithUndo(done, undo) {
  const click = () => {
    /** @type {HTMLElement | null} */ (document.querySelector("#modal-title"))?.focus();
    undo();
    sayInModal(words.decks.undone);
  };
  sayInModal(done, " ", button({ click }, words.decks.undo));
}

/** A deck's link with a button that copies it or, where no link can hold the deck, the reason. */
export class LinkField {
  #field = node("input", {
    readonly: true,
    "aria-label": words.decks.link,
    focus: () => this.#field.select(),
  });
  #controls = node(
    "div",
    { class: "link" },
    this.#field,
    button({ click: () => this.#copy() }, words.decks.copy),
  );
  #remark = node("p", { class: "note" });
  element = node("div", { hidden: true }, this.#controls, this.#remark);

  /** While a new link is being made, the old one is not to be taken for it. */
  withdraw() {
    this.#field.removeAttribute("data-deck-link");
  }

  /**
   * @param {string | null} link
   * @param {import("../deck.js").Deck} deck
   */
  show(link, deck) {
    this.element.hidden = false;
    this.#controls.hidden = !link;
    this.#field.value = link ?? "";
    this.#field.toggleAttribute("data-deck-link", link !== null);
    this.#remark.textContent = remarkOn(link, deck);
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#field.value);
      sayInModal(words.decks.copied);
    } catch {
      this.#field.focus();
      sayInModal(words.decks.copyByHand);
    }
  }
}

/** Some chat apps take no longer a message than this. */
const SAFE_LINK = 2000;

/**
 * @param {string | null} link
 * @param {import("../deck.js").Deck} deck
 */
function remarkOn(link, deck) {
  const { remarks } = words.decks;
  if (!link) return countPhotos(deck.rows) > 0 ? remarks.photos : remarks.noLink;
  if (/^file:|^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(link)) return remarks.local;
  return link.length > SAFE_LINK ? remarks.longLink : "";
}
