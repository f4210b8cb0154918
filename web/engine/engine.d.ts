// The Embind class of cpp/wasm/. tests/wasm/declarations.test.js holds the two together.

import type { Rank } from "./ranks.js";
import { Reviewer } from "./review.js";

export type { Review, RowEvidence, SeatReview, TurnReview, Verdict } from "./review.js";

export type Level = "easy" | "normal" | "hard" | "master";
export type Player = "human" | Level | Rank;
export type Outcome = "cleared" | "time-up" | "won" | "drawn" | "lost" | "played";
export type Standing = "won" | "drawn" | "lost";
export type Kind =
  "spades" | "hearts" | "diamonds" | "clubs" | "joker" | "letter" | "picture" | "front" | "back";

/** The rows of the table in cpp/rules/options.cpp. Each value is spelled as in the address. */
export interface Options {
  mode: "duel" | "time-attack";
  players: Player[];
  faces: "cards" | "letters" | "pictures" | "deck";
  cards: string;
  match: "rank" | "colour";
  time: string;
  pace: "normal" | "slow" | "manual";
  /** A built-in deck's name, the id of a person's deck, or "none". */
  deck: string;
  /** For each seat. */
  tries: string[];
  /** For each seat. */
  again: ("yes" | "no")[];
  first: string;
  peek: string;
  layout: "grid" | "scattered";
  faceup: "yes" | "no";
  /** Only for display. A card's number is its index plus one. */
  numbers: "yes" | "no";
}
export type OptionName = keyof Options;
export type Parameter = OptionName | "deal" | "daily" | "relaxed" | "puzzle";

export interface Setup extends Options {
  /** The setup's one spelling as a query. Empty for the default duel. */
  query: string;
  /** The same without `first`: what Reset deals. */
  baseQuery: string;
  /** The same without `numbers` either: what records are grouped by. */
  recordsQuery: string;
  /** The same with the first move passed on to the next seat. */
  rematchQuery: string;
  /** The duel or the time attack as they come, `first` and `numbers` aside. The timed daily is one. */
  isClassic: boolean;
  hasComputer: boolean;
  hasJokers: boolean;
  /** Whether the Master and the review are exact. */
  solvable: boolean;
}

export interface OptionRow {
  /** What the option is when the address leaves it out. */
  default: string;
  /** Empty for `deck`, whose values the engine does not know. */
  values: { value: string; unavailable: Problem["error"] | null }[];
}

/** Two numbers for each row of a deck, front and back. Equal numbers are the same side. */
export type Sides = number[];

/** A face-down card has only its state. */
export interface Card {
  /** "open" is an unpicked card of a face-up game. */
  state: "down" | "open" | "up" | "matched";
  /** "S07", "JOKER", "A", "apple", or for a deck "front-12" and "back-12". */
  face?: string;
  kind?: Kind;
  /** From 1: a playing card's number, a letter's or picture's place in its list, a deck's row. A joker's is 0. */
  number?: number;
  /** The seat that matched it. */
  taker?: number;
}

/** How a scattered card lies in its own cell of the grid. Each is from -1 to 1. */
export interface Askew {
  x: number;
  y: number;
  turn: number;
}

export interface View {
  setup: Setup;
  deal: number;
  origin: "fresh" | "numbered" | "daily" | "retry" | "puzzle";
  /** The date of a daily deal, as YYYY-MM-DD. The relaxed one has the `time` "none". */
  daily: string | null;
  /** The query that opens this deal again. */
  dealQuery: string;
  columns: number;
  rows: number;
  cards: Card[];
  /** The rows of a deck that are in this game, from 1. */
  dealtRows: number[];
  /** For each card, with `layout=scattered`. */
  askew: Askew[] | null;
  pairs: number;
  scores: number[];
  mover: number;
  /** The misses that the mover may still make. Null for a seat with one try. */
  triesLeft: number | null;
  /** "ready" waits for the tap that begins a peek, and "peek" has every card up. */
  phase: "ready" | "peek" | "picking" | "miss" | "finished" | "time-up";
  over: boolean;
  /** Nothing happens until a tap: `flip` or `dismiss`. */
  awaitsDismissal: boolean;
  winners: number[];
  /** How it ended for the people in it. Null while it is on, or with no person seated. */
  outcome: Outcome | null;
  setsBest: boolean;
  turns: number;
  /** The pairs that the seat of the last turn has taken since it last missed. */
  run: number;
  /** Milliseconds since the first pick. */
  elapsed: number;
  secondsLeft: number | null;
  /** Milliseconds until `advance` should next be called. Null when time changes nothing. */
  wakeIn: number | null;
  /** The solver's progress from 0 to 1, while it wants more calls to `think`. */
  thinking: number | null;
  /** In a race: where the other player was after as much time as this game has taken. */
  rival: { pairs: number; over: boolean } | null;
  /** See `useBigScreen`. */
  bigScreen: boolean;
}

export interface GameEvent {
  type: "flip" | "pair" | "miss" | "turn" | "clock" | "end" | "peek" | "rival";
  seat: number;
  /** A flip's card, the score after a pair or a rival's, a turn's `triesLeft` or 0, or the clock's or a peek's seconds. */
  value: number;
  /** A flip's face, and otherwise empty. */
  face: string;
  /** A flip's. */
  kind?: Kind;
  number?: number;
}

export interface Refusal {
  error:
    | "bad-argument"
    | "not-face-down"
    | "miss-showing"
    | "nothing-to-dismiss"
    | "computers-turn"
    | "game-over"
    | "game-on"
    | "thinking"
    | "peeking"
    | "cannot-race"
    | "not-your-turn"
    | "too-few-left"
    | "too-large";
}

export interface Problem {
  error:
    | "bad-argument"
    | "bad-value"
    | "given-twice"
    | "needs-playing-cards"
    | "needs-one-seat"
    | "fixed-by-daily"
    | "too-long"
    | "needs-several-seats"
    | "does-not-fit-seats"
    | "fixed-by-deck"
    | "fixed-by-puzzle"
    | "deck-missing"
    | "deck-too-short"
    | "needs-face-down";
  parameter?: Parameter | null;
}

export type SaveError =
  "bad-argument" | "not-a-save" | "newer-version" | "damaged" | "illegal" | "too-large";

export type RaceError = SaveError | "other-deal" | "cannot-race";

/** How one person's game went. */
export interface Run {
  ms: number;
  turns: number;
  pairs: number;
  cleared: boolean;
}

/** The finished game of the other player in a race. */
export interface Rival extends Run {
  save: string;
}

export interface Race {
  error?: undefined;
  rival: Rival;
  own: Run;
  /** For this engine's game, once it is over. */
  outcome: Standing | null;
  decidedBy: "pairs" | "turns" | "time" | null;
}

export type Step = { events: GameEvent[] } | Refusal;
/**
 * `daily` is the date of a daily deal. `shortened`: the address asked for more cards than the deck can
 * give, and gets all that it can.
 */
export type Checked =
  | { setup: Setup; daily: string | null; shortened?: true }
  | (Problem & { setup?: undefined; daily?: undefined });

/**
 * A call that returns an `error` has changed nothing. Seats, cards and turns count from 0, and a deck's
 * rows from 1. Any call answers "bad-argument" to what its types do not allow.
 *
 * Other programs can rely on `check`, `start`, `flip`, `advance`, `dismiss`, `think`, `view`, `save`, `load`
 * and `review`. Every other call, here or inherited, is the page's own, and may change in any release.
 */
export declare class Engine extends Reviewer {
  /** What a percent-decoded query asks for. Without `sides` a deck is taken to be long. */
  static check(query: string, sides?: Sides): Checked;
  /** Every option's values, with why `choose` would refuse one. */
  static options(query: string, sides?: Sides): Record<OptionName, OptionRow> | Problem;
  /** Changes one option, and the others give way. `sides` are of the deck that results. */
  static choose(query: string, name: OptionName, value: string, sides?: Sides): Checked;
  /** Sets one parameter, or with null removes it, and leaves the rest as it was written. */
  static edit(query: string, name: Parameter, value: string | null): string;
  /**
   * Shares rows out, in order, into even rounds of 2 to 27 pairs in which no two share a side. A row that
   * would be alone gets another for company, or is left out if none can lie beside it.
   */
  static rounds(sides: Sides, rows: number[], mostPairs: number): number[][];
  /** A saved game as it was left. */
  static inspect(save: string): (View & { error?: undefined }) | { error: SaveError };

  /** Deals. `freshDeal` is used unless the query names a deal. A deck needs `sides`. */
  start(query: string, freshDeal: number, sides?: Sides): Checked;
  /** Deals exactly these 2 to 27 rows of the query's deck, such as one of `rounds`. Other cards take none. */
  startRows(query: string, freshDeal: number, rows: number[]): Checked;
  flip(card: number): Step;
  /** Turns down a miss at the manual pace, or begins a peek. */
  dismiss(): Step;
  advance(milliseconds: number): Step;
  /** Goes on until a person is to pick or the game is over, with any solving that this needs. */
  fastForward(): Step;
  /** In this game and the next, a miss awaits dismissal unless there is a chosen pace or a clock. No save changes. */
  useBigScreen(isBig: boolean): Step;
  /** Does one slice of the solver's work, and returns what `thinking` now is. */
  think(): number | null;
  view(): View;
  save(): string;
  load(save: string): { error?: SaveError };
  /** One person's finished game, in letters and digits. */
  replayCode(): string | Refusal;
  /** The same in a third of the length: only its picks and its time. */
  handIn(): string | Refusal;
  /** Races a `replayCode` of this deal, until the next `start`, `load` or `retry`. */
  race(code: string): Race | { error: RaceError };
}
