import type { Card, View } from "../engine/engine.js";
import type { Deck } from "../features/decks/deck.js";

/** A card that is showing, in a view or a flip. */
export type Shown = Omit<Card, "state">;

/** What the cards of one deck look like and are called. */
export interface Faces {
  /** Its `data-face`. */
  id(card: Shown): string;
  /** As it is announced. */
  name(card: Shown): string;
  /** As its button is named, where that must hold other text than `name` does. */
  label?(card: Shown): string;
  draw(card: Shown): Element;
  /** Called at each flip. */
  turned?(card: Shown): void;
}

/** What a setup needs besides the engine. */
export interface Kit {
  faces: Faces;
  deck?: Deck;
  deckTitle?: string;
  /** The deck as the engine knows it. */
  sides?: number[];
  /** The deck as a link carries it, if one can. */
  payload?: string | null;
}

/** Works out the query of the game after this one, where that is more than passing the first move on. */
export type Rematch = (game: Game) => Promise<string>;

/** A game to deal. */
export interface Choice {
  query: string;
  /** As typed, by seat. */
  names?: string[];
  /** Unless the query names one that is built in or kept. */
  deck?: Deck;
  /** The code of a friend's replay. */
  race?: string | null;
  rematch?: Rematch;
}

/** What only the page knows of a game. */
export interface Sitting extends Kit {
  typedNames: string[];
  race?: string | null;
  rematch?: Rematch;
  /** By seat, the games won so far in a run of rematches. */
  wins?: number[];
}

/** The game on the table. */
export interface Game extends Sitting {
  view: View;
  /** By seat, in the language in use. */
  names: string[];
}

/** What the button beside the reset button does. */
export interface Offer {
  label: string;
  take(): void;
}

/** Says why something could not be done, in whatever language is then in use. */
export type Trouble = () => string;
