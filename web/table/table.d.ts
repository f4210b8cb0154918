// What the table offers to features, and what a feature may offer to the table.
import type { TemplateResult } from "lit-html";
import type { Card, Engine, GameEvent, Setup, Step, View } from "../engine/engine.js";
import type { Plan, Played } from "../engine/series.js";
import type { Deck } from "../household/decks/index.js";
import type { Receipt, Replay, Unrecorded } from "../household/games.js";
import type { Seat } from "../household/seats.js";
import type { Series } from "../household/series.js";
import type { Address } from "../platform/address.js";
import type { Content } from "../ui/screens.js";
import type { Extent, Language } from "../words/language.js";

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

/** What the engine has to be told of a series, and the deck to deal it from. */
export interface Known {
  deck?: Deck;
  [fact: string]: unknown;
}

/** What a game is part of. */
export interface Part {
  series?: Series;
  known?: Known;
  /** For a review or a retry: the series that Reset and もう一回 go back to. */
  beneath?: Series;
  /** The code of a friend's replay. */
  race?: string | null;
  /** A race that its player has run before. */
  isPractice?: boolean;
}

/** A game to deal. */
export interface Choice extends Part {
  query: string;
  /** Left out, a game for one is the device's only person's, and with several people the table asks. */
  seats?: Seat[];
  /** Unless the query names one that is built in or kept. */
  deck?: Deck;
  /** Starts the engine some other way than by the query: from given rows, say, or from a log. */
  arrange?(engine: Engine, cards: Cards): unknown;
}

/** The game on the table. */
export interface Game extends Cards, Part {
  view: View;
  seats: Seat[];
  /** By seat, as shown in the language in use. */
  names: string[];
}

/** How the game on the table is being stored. */
export interface Kept {
  /** Names its result. Like the slot, it is given at the first pick. */
  readonly id: string;
  readonly slot: string;
  /** Whether a person has picked a card. */
  readonly hasBegun: boolean;
  readonly unrecorded: Unrecorded | null;
  /** From the moment that the game ends here, if it is one for the records. */
  readonly receipt: Promise<Receipt> | null;
}

/** One of the toolbar's two buttons that come and go. */
export interface Offer {
  label: string;
  take(): unknown;
  /** Shown in place of the label, which then names it. */
  picture?: Content;
  /** Of a stable hook, such as "data-dojo-play". */
  attribute?: string;
  /** Lower comes first, and only two are shown. Continue is 2. */
  order?: number;
}

/** Says why something could not be done, in whatever language is then in use. */
export type Trouble = () => string;

/**
 * A feature's part in one kind of series. The engine says what is dealt and what it counts for, and the
 * table does もう一回, Reset, a reload and Continue.
 */
export interface Kind {
  /** Asked before each game. If it rejects, nothing is dealt and the table says that storage failed. */
  know?(series: Series): Known | Trouble | Promise<Known | Trouble>;
  /** A new game is on the table. */
  dealt?(table: Table, plan: Plan): unknown;
  /**
   * The game on the table counts, finished or left. This stores what it earned, and may give some of that
   * for the series to keep. It can come more than once for one `kept.id`.
   */
  counted?(table: Table, played: Played): object | undefined;
  /** The engine has no next game. */
  over?(table: Table, series: Series, plan: Plan): unknown;
  /** For each of its games, once that is in the engine and before it is drawn. */
  host?(table: Table): Host;
  /** A reload goes on with its unfinished game, with no Continue to press. */
  goesOnByItself?: boolean;
  /** Several devices hold it, so its feature stores it and deals it. The table only records results. */
  isShared?: boolean;
  /** Neither it nor its games are stored, so Continue never offers one and a reload starts it again. */
  isUnsaved?: boolean;
}

/** What is particular to a kind's games on the table. What it leaves out is as in any game. */
export interface Host {
  /** In place of whose turn it is. */
  status?(): string | undefined;
  /** The small print under the status. */
  label?(): string;
  /** In place of the toolbar's usual offers. Undefined leaves them, and null offers nothing. */
  offer?(): Offer | null | undefined;
  /** A row of its own controls, below the board. */
  bar?(): Content;
  showEnding?(): void;
  /** These stand in for a person's moves, and make them with `Table.act` if they will. */
  pick?(card: number): ReturnType<Table["act"]>;
  dismiss?(): ReturnType<Table["act"]>;
  /** Only where dealing is not this device's to do. */
  again?(): void;
  reset?(): void;
  /** Another game takes the table. `next` is its series. */
  leave?(next: Series | undefined): void;
  /** For the address, in place of the game's own query and deck. */
  fragment?: Record<string, string>;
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
  /** False in a hidden page, behind a screen and under an aside. A "drawn" follows when it turns true. */
  readonly isWatched: boolean;

  /** Closes every screen and deals, or says why not. Resolves to whether it dealt. */
  deal(choice: Choice): Promise<boolean>;
  /** The same for a series' next game or, if it `resumes`, for one that was left in the middle. */
  play(series: Series, how?: { resumes?: boolean; deck?: Deck }): Promise<boolean>;
  /** Lays a finished game over the table. */
  restore(replay: Replay): Promise<boolean>;
  /** Continues the game that is saved in a slot. */
  resume(slot: string): Promise<void>;
  /** Plays on from a turn of the game that has just ended. */
  retry(turn: number): void;
  /** もう一回. */
  again(): void;
  /** Resolves once the table has asked who has its lone seat, or has no need to. */
  askWho(): Promise<void>;
  /** Makes a move, and has it stored, drawn and announced. Returns the engine's refusal, if any. */
  act(move: (engine: Engine) => Step): string | undefined;
  /** Changes what only the page knows of the game. */
  amend(
    changes: Partial<Pick<Game, "faces" | "seats" | "series" | "beneath" | "isPractice">>,
  ): void;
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

  /** Loads a feature, and calls its `open`. */
  open(feature: string, subject?: unknown): Promise<void>;
  /** Loads them all. */
  features(): Promise<Feature[]>;
}

/** One of the menu's choices. */
export interface MenuEntry {
  /** The first three are tiles. "resume" lies above them, "own" below, and "more" is folded away. */
  group: "play" | "together" | "learn" | "resume" | "own" | "more";
  /** Lower comes first in its group. */
  order: number;
  title: string;
  /** Small print. */
  detail?: string | Promise<string>;
  /** For a tile: an <svg viewBox="0 0 90 50">. */
  art?: TemplateResult;
  take(): void;
}

/** A belt, a prize or a sticker. */
export interface Earned {
  picture: Content;
  title: string;
  detail?: string;
}

/** What a feature adds to the result. */
export interface EndingPart {
  /** In place of who won. */
  title?: string;
  /** In place of the host's small print. */
  label?: string;
  /** By seat. */
  portraits?: Content[];
  earned?: Earned[];
  /** In place of もう一回, or null for none. A `hook` of "dojo-play" gives it `data-dojo-play`. */
  main?: { label: string; take(): unknown; hook?: string } | null;
  remarks?: string[];
  section?: Content;
  /** Quiet buttons, after the main one. */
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
  /** By the name that the engine and its `Listing` know. */
  kinds?: Record<string, Kind>;
  /** Asked when a game is dealt, begun or ended, and on `refresh`. */
  offer?(table: Table): Offer | null | undefined;
  ending?(table: Table): EndingPart | undefined | Promise<EndingPart | undefined>;
  menu?(table: Table): MenuEntry[];
}

/** A feature's line in web/features/index.js. With none of the rest, a menu or a result loads it. */
export interface Listing {
  load(): Promise<Feature>;
  /** If its games need only some of the topics. It then loads the rest before any screen. */
  words?: Extent;
  /** The names, in an address's query or fragment, that it reads. */
  links?: string[];
  kinds?: string[];
  /** The games that wait for it. */
  games?(setup: Setup, series?: Series): boolean;
  /** Asked once the board is up: whether it has something waiting, and so loads now. */
  isWanted?(): unknown;
  /** Stands in for its own until it has loaded. */
  offer?: Feature["offer"];
}
