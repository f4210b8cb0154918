import { nothing } from "lit-html";
import { deckOf, isBuiltIn, newestOf, titleOf } from "../../../household/decks/index.js";
import { button, section } from "../../../ui/controls.js";
import { Loaded, Paged } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { editDeck } from "../editor/open.js";
import { pairView } from "../pair-list.js";
import { followLibrary, playDeck, singly } from "./controls.js";
import { openHandOut } from "./hand-out.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */

const FIRST_ROWS = 6;

/**
 * All that can be done with one deck, as the library now has it.
 * @param {Table} table
 * @param {Deck} version
 */
async function open(table, version) {
  const whole = (version.isPart && (await deckOf(version.lineage))) || version;
  let deck = whole;
  /** @type {() => Promise<unknown[]>} */
  async function load() {
    deck = (await newestOf(whole)) ?? whole;
    const features = await table.features();
    return Promise.all(features.map((feature) => feature.deckActions?.(table, deck, "deck")));
  }
  const extras = new Loaded(load);
  extras.value = await load();
  const rows = new Paged("decks-pairs", FIRST_ROWS);

  openScreen({
    kind: "decks deck",
    title: () => titleOf(deck),
    content: () => [
      extras.view((parts) => parts),
      section(
        words.pairs(deck.rows.length),
        rows.view(deck.rows, (row) => pairView(deck, row)),
      ),
    ],
    actions: () => [
      isBuiltIn(deck.id) ? nothing : button(words.decks.edit, () => editDeck(table, deck)),
      button(words.decks.handOut, () => openHandOut(table, deck)),
      button(words.decks.play, () => playDeck(table, deck), "primary"),
    ],
    ...followLibrary(extras.reload),
  });
}

export const openDeck = singly(open);
