import { html, nothing } from "lit-html";
import { countPhotos, linkToDeck } from "../../../household/decks/index.js";
import { isOnlyHere } from "../../../platform/address.js";
import { note } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";

/** @import { Deck } from "../../../household/decks/index.js" */

/** Some chat apps take no longer a message than this. */
const SAFE_LINK = 2000;

/**
 * @param {string | null | undefined} link
 * @param {Deck} deck
 */
function remarkOn(link, deck) {
  const { remarks } = words.decks;
  if (link === null) return countPhotos(deck.rows) > 0 ? remarks.photos : remarks.noLink;
  if (link && isOnlyHere()) return remarks.local;
  return link && link.length > SAFE_LINK ? remarks.longLink : "";
}

/** A deck's link, which takes a moment to make. The last one is not to be taken for it meanwhile. */
export class LinkField {
  /** Null where no link can hold the deck. @type {string | null | undefined} */
  value;
  isReady = false;
  /** @type {[Deck, string] | undefined} */
  #asked;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Deck} deck
   * @param {string} query
   */
  async #make(deck, query) {
    /** @type {[Deck, string]} */
    const asked = [deck, query];
    [this.#asked, this.isReady] = [asked, false];
    const link = await linkToDeck(deck, query);
    if (this.#asked !== asked) return;
    [this.value, this.isReady] = [link, true];
    this.#redraw();
  }

  /**
   * @param {Deck} deck
   * @param {string} query
   * @param {import("../../../ui/screens.js").Content} action Beside the field.
   */
  view(deck, query, action) {
    if (this.#asked?.[0] !== deck || this.#asked[1] !== query) this.#make(deck, query);
    const { value, isReady } = this;
    const remark = remarkOn(value, deck);
    /** @param {Event} event */
    const select = ({ target }) => /** @type {HTMLInputElement} */ (target).select();
    const field = html`<div class="decks-link"><input readonly aria-label=${words.decks.link} ?data-deck-link=${isReady} .value=${value} @focus=${select}>${action}</div>`;
    return [value ? field : nothing, remark ? note(remark) : nothing];
  }
}
