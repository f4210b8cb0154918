// What decks add to the table's interfaces, and what they ask of other features.

import type { Deck } from "../../household/decks/index.js";
import type { Content } from "../../ui/screens.js";

declare module "../../table/table.js" {
  interface Feature {
    /** For a deck's own screen, or for Send. Asked again each time that screen comes to the front. */
    deckActions?(table: Table, deck: Deck, place: "deck" | "send"): Content | Promise<Content>;
  }
}
