// What the table offers to features, and what a feature may offer to the table.
import type { TemplateResult } from "lit-html";
import type { Card, Engine, GameEvent, Setup, Step, View } from "../engine/engine.js";
import type { Address } from "../platform/address.js";
import type { Content } from "../ui/screens.js";
import type { Language } from "../words/language.js";
import type { Kept, Receipt, Report, Saved } from "./saving/saving.js";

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
  /** Called before each drawing of the board. */
  prepare?(view: View): void;
  /** A pair just taken as one thing to read, if it has words. */
  together?(cards: Shown[]): Element | undefined;
  /** Called at each flip. */
  turned?(card: Shown): void;
  /** Its cards hold words, and gain from being wide. */
  isWordy?: boolean;
}

/** All that the table knows of a deck. The decks feature declares the rest. */
export interface Deck {
  /** Of this version. */
  id: string;
  /** The same through every edit. */
  lineage: string;
}

/** What a setup needs besides the engine. */
export interface Cards {
  faces: Faces;
  deck?: Deck;
  deckTitle?: string;
  /** The deck as the engine knows it. */
  sides?: number[];
  /** The deck as a link carries it, if one can. */
  payload?: string | null;
}

/**
 * What a game is part of, such as a sitting or a room. It is JSON, and is stored with the game, so it
 * comes back with a reload and with Continue. `feature` names the feature that hosts it.
 */
export interface Activity {
  feature: string;
  [field: string]: unknown;
}

/** A game to deal. */
export interface Choice {
  query: string;
  /** As typed, by seat. */
  names?: string[];
  /** Unless the query names one that is built in or kept. */
  deck?: Deck;
  /** The code of a friend's replay. */
  race?: string | null;
  activity?: Activity;
  /** Starts the engine some other way than by the query: from given rows, say, or from a save. */
  arrange?(engine: Engine, cards: Cards): unknown;
}

/** The game on the table. */
export interface Game extends Cards {
  view: View;
  /** By seat: as typed, and as shown in the language in use. */
  typedNames: string[];
  names: string[];
  race?: string | null;
  activity?: Activity;
}

/** What the button beside the reset button does. */
export interface Offer {
  label: string;
  take(): void;
}

/** Says why something could not be done, in whatever language is then in use. */
export type Trouble = () => string;

/** How a feature runs the games of its activity. What it leaves out works as in any game. */
export interface Host {
  /** In place of whose turn it is. */
  status?(): string | undefined;
  /** The small print under the status. */
  label?(): string;
  /** In place of Continue, the review and もう一回. Null offers nothing. */
  offer?(): Offer | null;
  /** These stand in for a person's moves, and make them with `Table.act` if they will. */
  pick?(card: number): ReturnType<Table["act"]>;
  dismiss?(): ReturnType<Table["act"]>;
  /** A row of its own controls, below the board. */
  bar?(): Content;
  showEnding?(): void;
  again?(): void;
  reset?(): void;
  /** Another game takes the table. `next` is its activity. */
  leave?(next: Activity | undefined): void;
  /** For the address, in place of the game's own query and deck. */
  fragment?: Record<string, string>;
  /** Its games are not offered by Continue. */
  isUnsaved?: boolean;
  /** Its games leave no result in the records. */
  isUnrecorded?: boolean;
  /** For a game that may end twice on one device, and is to be recorded once. */
  resultId?: string;
}

/** What takes the game's place on the board, such as a review. Back and Esc close it. */
export interface Aside {
  draw(): void;
  closed?(): void;
}

export interface Table {
  readonly game: Game;
  /** To ask about the game. Moves go through `act`. */
  readonly engine: Engine;
  /** How the game is being stored. */
  readonly kept: Kept;
  readonly hasAside: boolean;
  /** False in a hidden page, behind a screen and under an aside. A "drawn" follows when it turns true. */
  readonly isWatched: boolean;

  /** Closes every screen and deals, or says why not. Resolves to whether it dealt. */
  deal(choice: Choice): Promise<boolean>;
  /** The same for a saved game or a replay. */
  restore(saved: Saved): Promise<boolean>;
  /** Continues the game that is saved in a slot. */
  resume(slot: string): Promise<void>;
  /** Plays on from a turn of the game that has just ended. */
  retry(turn: number): void;
  /** もう一回. */
  again(): void;
  /** Makes a move, and has it stored, drawn and announced. Returns the engine's refusal, if any. */
  act(move: (engine: Engine) => Step): string | undefined;
  /** Changes what only the page knows of the game. */
  amend(changes: Partial<Pick<Game, "faces" | "typedNames" | "activity">>): void;
  /** Has the address name the game, in place of the link that the page was opened with. */
  forgetLink(): void;
  /** Takes in what has been stored meanwhile, and draws. */
  refresh(): void;

  /** The usual result, whatever the host would show. */
  showEnding(): void;
  switchLanguage(language: Language): Promise<void>;
  /** Returns what closes it. */
  showAside(aside: Aside): () => void;
  /** For an aside: draws another game, with cards to point out by number. */
  drawInstead(
    game: Game,
    extras?: {
      offer?: Offer;
      label?: string;
      marks?: Record<number, string>;
      /** In place of the turn. */
      status?: string;
      /** Its controls, below the board. */
      bar?: Content;
    },
  ): void;

  /** A card's place on screen, in words. */
  placeOf(card: number): string;

  /** Each returns what stops it. "dealt" includes a game that was continued. */
  on(type: "dealt" | "drawn", listener: () => void): () => void;
  on(type: "changed", listener: (events: GameEvent[]) => void): () => void;
  /** Hears the solver's progress, and null once it is done. */
  on(type: "thought", listener: (progress: number | null) => void): () => void;

  /** Whether the page has a feature. */
  has(feature: string): boolean;
  /** Calls a feature's `open`, if the page has it. This links features without an import. */
  open(feature: string, subject?: unknown): Promise<void>;
  /** Loads them all. */
  features(): Promise<Feature[]>;
}

/** One of the menu's choices. */
export interface MenuEntry {
  /** The first three are tiles. "resume" lies above them, and "more" is folded away. */
  group: "play" | "together" | "learn" | "resume" | "more";
  /** Lower comes first in its group. */
  order: number;
  title: string;
  /** Small print. */
  detail?: string | Promise<string>;
  /** For a tile: an <svg viewBox="0 0 90 50">. */
  art?: TemplateResult;
  take(): void;
}

/** A game that is being shared, from the table or from the records. */
export interface Shared extends Pick<Saved, "id" | "save" | "unrecorded"> {
  view: View;
  race?: string | null;
  /** Its deck as a link carries it. */
  deck?: string;
}

/** What a feature adds to the usual result. */
export interface EndingPart {
  remarks?: string[];
  section?: Content;
  /** Buttons, after もう一回. */
  actions?: Content;
}

/** What a feature's index.js may export for the table. Every one is optional. */
export interface Feature {
  /** Once, when it has loaded. */
  start?(table: Table): void;
  open?(table: Table, subject?: unknown): unknown;
  /**
   * For an address that has one of its `links`, before anything is dealt. It gives what to add to the
   * address's game, or why that cannot be played.
   */
  readLink?(address: Address): Promise<Partial<Choice> | Trouble | undefined>;
  /** For the same, once a game is on the table. It may open a screen, or deal another. */
  openLink?(table: Table, address: Address): unknown;
  /** For one of its `games`. Undefined leaves the cards to another feature. */
  cardsFor?(setup: Setup, deck?: Deck): Promise<Cards | Trouble | undefined>;
  /** For Reset and もう一回 with a deck: the same choice with the deck as it is now. */
  renew?(choice: Choice): Promise<Choice>;
  /** For each game of its activity, once that is in the engine and before it is drawn. */
  host?(table: Table, activity: Activity): Host;
  /** A page has been reloaded on a game of its activity. Without this the setup is dealt afresh. */
  reopen?(table: Table, activity: Activity): unknown;
  /** もう一回, for a game that is part of no activity. */
  again?(table: Table): void;
  /** Beside Continue, while nobody has picked and the game is part of no activity. */
  offer?(table: Table): Offer | null;
  ending?(table: Table): EndingPart | undefined | Promise<EndingPart | undefined>;
  menu?(table: Table): MenuEntry[];
  /** Switches for the menu's 音と表示. */
  settings?(table: Table, redraw: () => void): Content;
  /** What it keeps in the records file, under `key`. Merging twice must equal merging once. */
  backup?: { key: string; write(): Promise<unknown>; merge(data: unknown): Promise<void> };
  /** For a game that is being shared: how it went, and a better link than the one to its deal. */
  shareText?(game: Shared): Promise<string | undefined>;
  shareLink?(game: Shared): Promise<{ url: string; invitation: string } | undefined>;
  /** A section for the records. */
  recordsSection?(table: Table): Promise<Content>;
  /** A person has been removed. It is called for each of their ids. */
  forgetPerson?(id: string): unknown;
  /** Stores a finished game. */
  record?(report: Report): Promise<Receipt>;
  /** The id of the first attempt at a date's deal. */
  firstAttempt?(date: string, relaxed: boolean): Promise<string | undefined>;
}

/** A feature's line in web/features/index.js. With none of the rest, a menu or a result loads it. */
export interface Listing {
  load(): Promise<Feature>;
  /** The names, in an address's query or fragment, that it reads. */
  links?: string[];
  /** The games that wait for it. */
  games?(setup: Setup, activity?: Activity): boolean;
  /** Keys of platform/store.js. With any of them stored, it loads once the board is up. */
  stored?: string[];
}
