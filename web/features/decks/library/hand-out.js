// A link and its QR code for a way to play a deck, the deck's file, and its cards on paper.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import {
  isBuiltIn,
  makeDeck,
  newestOf,
  payloadOf,
  queryWith,
  receiveDeck,
  sidesOf,
  titleOf,
  writeDeckFile,
} from "../../../household/decks/index.js";
import { randomUint32 } from "../../../platform/ids.js";
import { button, note, switchButton } from "../../../ui/controls.js";
import { saveFile } from "../../../ui/files.js";
import { Loaded } from "../../../ui/lists.js";
import { qrFigure } from "../../../ui/qr.js";
import { openScreen, say } from "../../../ui/screens.js";
import { copy } from "../../../ui/share.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { setupDetails, setupTitle } from "../../../words/setup-phrases.js";
import { picker } from "../lists/controls.js";
import { printDeck } from "../print/sheets.js";
import { ALONE, singly } from "./controls.js";
import { LinkField } from "./link-field.js";

/** @import { Setup } from "../../../engine/engine.js" */
/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */

const WAYS = {
  alone: ALONE,
  timeAttack: "mode=time-attack",
  duel: "",
  computer: "players=human,normal",
};

/** @typedef {keyof typeof WAYS | "current"} Way */

/** @param {Deck} deck */
function save(deck) {
  const title = titleOf(deck);
  const name = `${title.replace(/[\\/:*?"<>|\s…]+/g, " ").trim() || "deck"}.deck.json`;
  const text = writeDeckFile(
    isBuiltIn(deck.id) ? makeDeck(title, deck.rows, deck.languages) : deck,
  );
  saveFile(new File([text], name, { type: "application/json" }));
}

/**
 * The query of each way to play a deck. A game of it on the table is one, if it is no other.
 * @param {Table} table
 * @param {Deck} deck
 */
function waysOf({ game }, deck) {
  const entries = Object.entries(WAYS).map(([way, query]) => [way, queryWith(deck, query)]);
  const ways = new Map(/** @type {[Way, string | undefined][]} */ (entries));
  if (game.deck?.lineage !== deck.lineage) return ways;
  const current = Engine.choose(game.view.setup.baseQuery, "deck", deck.id, sidesOf(deck)).setup
    ?.query;
  return [...ways.values()].includes(current) ? ways : ways.set("current", current);
}

class HandOut {
  /** @type {Way} */
  way = "alone";
  /** Empty for the way's own number. */
  cards = "";
  /** 0 for a new deal each time. */
  deal = 0;
  link = new LinkField(() => this.screen.redraw());

  /**
   * @param {Table} table
   * @param {Deck} deck
   */
  constructor(table, deck) {
    this.deck = deck;
    this.sides = sidesOf(deck);
    this.ways = waysOf(table, deck);
    /** @type {Loaded<unknown[]>} */
    const extras = new Loaded(async () => {
      const features = await table.features();
      return Promise.all(features.map((feature) => feature.deckActions?.(table, deck, "send")));
    });
    this.screen = openScreen({
      kind: "decks decks-hand-out",
      title: () => words.decks.handOutTitle(isolated(titleOf(deck))),
      content: () => this.#content(extras.view((parts) => parts)),
      actions: () => [
        button(words.decks.saveFile, () => save(deck)),
        button(words.decks.print, () => printDeck(deck)),
      ],
      shown: extras.reload,
    });
  }

  /** @param {Partial<Pick<HandOut, "way" | "cards" | "deal">>} choice */
  #choose(choice) {
    Object.assign(this, choice);
    this.screen.redraw();
  }

  /** @param {unknown} extras */
  #content(extras) {
    const said = words.decks;
    const { deck, sides, cards, deal, link } = this;
    const way = this.ways.get(this.way);
    if (!way) return note(said.tooShort);
    const { setup } = cards ? Engine.choose(way, "cards", cards, sides) : Engine.check(way, sides);
    if (!setup) return note(said.tooShort);
    const query = deal ? Engine.edit(setup.query, "deal", `${deal}`) : setup.query;
    const copyButton = button(said.copy, () => copy({ url: `${link.value}` }));
    const field = link.view(deck, query, copyButton);
    if (!link.value) return html`<div>${field}${extras}</div>`;
    const code = qrFigure(link.value, said.code) ?? note(said.remarks.noCode);
    return html`${this.#promise(setup)}<div>${this.#settings(way, setup)}${extras}</div><div class="code">${code}</div><div>${field}</div>`;
  }

  /** @param {Setup} setup */
  #promise(setup) {
    const said = words.decks;
    const [pairs, all] = [Number(setup.cards) / 2, this.deck.rows.length];
    const isCurrent = this.way === "current";
    const how = isCurrent ? setupTitle(setup) : said.ways[this.way];
    const parts = [
      how,
      said.share(pairs, all),
      this.deal ? said.sameForAll : said.differentEachTime,
    ];
    const phrases = parts.map(
      (part, index) => html`<span>${part}${index < parts.length - 1 ? words.comma : ""}</span>`,
    );
    const rules =
      isCurrent || setup.time !== "none" ? html`<small>${setupDetails(setup)}</small>` : nothing;
    return html`<p class="decks-promise" role="status"><small>${said.eachGets}</small>${phrases}${rules}</p>`;
  }

  /**
   * @param {string} way
   * @param {Setup} setup
   */
  #settings(way, setup) {
    const said = words.decks;
    const options = Engine.options(way, this.sides);
    const values = "error" in options ? [] : options.cards.values;
    const sizes = values.flatMap(({ value, unavailable }) => (unavailable ? [] : value));
    const newDeal = () => 1 + (randomUint32() % 99_999);
    return html`<div class="decks-pickers">
      ${picker(
        said.way,
        [...this.ways.keys()],
        this.way,
        (name) => said.ways[name],
        (way) => this.#choose({ way }),
      )}
      ${picker(
        said.size,
        sizes,
        setup.cards,
        (cards) => words.pairs(Number(cards) / 2),
        (cards) => this.#choose({ cards }),
      )}
    </div>
    ${switchButton(said.sameDeal, this.deal > 0, (isSame) => this.#choose({ deal: isSame ? newDeal() : 0 }))}`;
  }
}

/**
 * Hands out the library's version of a deck, and puts it there if it has none.
 * @param {Table} table
 * @param {Deck} version
 */
async function handOut(table, version) {
  const deck = (await newestOf(version)) ?? version;
  // With its link packed first, the screen opens whole.
  const [outcome] = await Promise.all([receiveDeck(deck), payloadOf(deck)]);
  const { screen } = new HandOut(table, deck);
  if (outcome === "failed") say(words.decks.notSaved);
  return screen;
}

export const openHandOut = singly(handOut);
