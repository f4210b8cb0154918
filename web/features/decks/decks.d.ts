// What decks add to the table's interfaces, and what they ask of other features.

import type { Deck } from "../../household/decks/index.js";
import type { Content } from "../../ui/screens.js";

declare module "../../table/table.js" {
  interface Feature {
    /** For a deck's screen. Asked again each time that it comes to the front, and by `redraw`. */
    deckActions?(table: Table, deck: Deck, redraw: () => void): Content | Promise<Content>;
    /** The same for Hand out. */
    handOutActions?(table: Table, deck: Deck, redraw: () => void): Content | Promise<Content>;
    /** A button beside a deck's title in the library. */
    deckShortcut?(table: Table, deck: Deck): Content;
    /** Small print for a deck's entry in the library. */
    deckDetail?(deck: Deck): Promise<string | undefined>;
    /** The ids of the versions that it has stored a reference to. */
    decksInUse?(): Promise<Iterable<string>>;
  }
}
