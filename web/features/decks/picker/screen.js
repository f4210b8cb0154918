// The one place to choose a deck, whatever it is wanted for.
import "./picker.css";
import { nothing } from "lit-html";
import {
  BUILT_IN_GROUPS,
  libraryDecks,
  loadBuiltIn,
  titleOf,
} from "../../../household/decks/index.js";
import { button, section } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { followLibrary, singly } from "../library/controls.js";
import { coverOf } from "./covers.js";
import { builtInShelves, shelfView } from "./shelves.js";

/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Table } from "../../../table/index.js" */

/**
 * @typedef {object} Wanted
 * @property {(deck: Deck) => unknown} take Called once the picker has closed.
 * @property {(deck: Deck) => string | undefined} [refuse] Says why not, and the picker stays.
 * @property {(deck: Deck) => boolean} [fits] The others are not shown.
 * @property {() => string} [title]
 * @property {string} [current] The id of the deck or tile in use.
 * @property {import("./shelves.js").Tile[]} [others] Cards that are no deck. Choosing one closes the picker.
 */

/** The ids of the built-in decks that are not to be shown. @param {Wanted} wanted */
async function unfitting({ fits }) {
  const listed = fits ? BUILT_IN_GROUPS.flatMap(({ decks }) => decks) : [];
  const decks = await Promise.all(listed.map(({ id }) => loadBuiltIn(id)));
  return new Set(decks.flatMap((deck) => (deck && !fits?.(deck) ? deck.id : [])));
}

/**
 * @param {Table} table
 * @param {Wanted} wanted
 */
async function open(table, wanted) {
  const { take, refuse, fits = () => true, current, others = [] } = wanted;
  const own = new Loaded(async () => (await libraryDecks()).filter(fits));
  // Loaded first, so that nothing moves under a finger.
  const [hidden] = await Promise.all([unfitting(wanted), own.reload()]);

  /** @param {() => unknown} then */
  function leave(then) {
    screen.close();
    return then();
  }
  /** @param {Deck} deck */
  function choose(deck) {
    if (!screen.isOpen) return;
    const refusal = fits(deck) ? refuse?.(deck) : words.decks.unfitting;
    return refusal ? say(refusal) : leave(() => take(deck));
  }
  /** @param {Deck} deck */
  const tileOf = (deck) => ({
    id: deck.id,
    title: titleOf(deck),
    cover: coverOf(deck),
    choose: () => choose(deck),
  });
  const otherTiles = others.map((tile) => ({ ...tile, choose: () => leave(tile.choose) }));
  const make = async () => (await import("../editor/open.js")).openEditor(table, {}, choose);

  const screen = openScreen({
    kind: "decks-picker",
    title: wanted.title ?? (() => words.decks.choose),
    content: () => [
      others.length > 0 ? shelfView(otherTiles, current) : nothing,
      own.view((decks) =>
        decks.length > 0
          ? section(words.decks.own, shelfView(decks.map(tileOf), current))
          : nothing,
      ),
      builtInShelves(choose, { current, hidden }),
    ],
    actions: () => button(words.decks.make, make),
    ...followLibrary(own.reload),
  });
}

export const openPicker = singly(open);
