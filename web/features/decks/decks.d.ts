// What decks add to the table's interfaces, and what they ask of other features.

import type { Deck } from "../../household/decks/index.js";
import type { Content } from "../../ui/screens.js";

declare module "../../table/table.js" {
  interface Feature {
    /** For a deck's screen. Asked again each time that it comes to the front, and by `redraw`. */
    deckActions?(table: Table, deck: Deck, redraw: () => void): Content | Promise<Content>;
    /** The same for Hand out. */
    handOutActions?(table: Table, deck: Deck, redraw: () => void): Content | Promise<Content>;
  }
}
