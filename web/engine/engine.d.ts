// The Embind class of cpp/wasm/bindings.cpp. tests/wasm/declarations.test.js holds the two together.

import type { Rank } from "./ranks.js";
import { Reviewer } from "./review.js";

export type { Review, SeatReview, TurnReview, Verdict } from "./review.js";

export type Level = "easy" | "normal" | "hard" | "master";
export type Player = "human" | Level | Rank;
export type Outcome = "cleared" | "time-up" | "won" | "drawn" | "lost" | "played";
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
}
export type OptionName = keyof Options;
export type Parameter = OptionName | "deal" | "daily" | "relaxed";

export interface Setup extends Options {
  /** The setup's one spelling as a query. Empty for the default duel. */
  query: string;
  /** The same without `first`: what Reset deals, and what records are grouped by. */
  baseQuery: string;
  /** The same with the first move passed on to the next seat. */
  rematchQuery: string;
  /** A computer is seated, so `advance` and `think` need the engine's second part. */
  hasComputer: boolean;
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
  state: "down" | "up" | "matched";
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
  origin: "fresh" | "numbered" | "daily" | "retry";
  /** The date of a daily deal, as YYYY-MM-DD. The relaxed one has the `time` "none". */
  daily: string | null;
  /** The query that opens this deal again. */
  dealQuery: string;
  columns: number;
  rows: number;
  cards: Card[];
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
  /** Milliseconds since the first pick. */
  elapsed: number;
  secondsLeft: number | null;
  /** Milliseconds until `advance` should next be called. Null when time changes nothing. */
  wakeIn: number | null;
  /** The solver's progress from 0 to 1, while it wants more calls to `think`. */
  thinking: number | null;
  /** In a race: where the other player was after as much time as this game has taken. */
  rival: { pairs: number; over: boolean } | null;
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
    | "cannot-race";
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
    | "deck-missing"
    | "deck-too-short";
  parameter?: Parameter | null;
}

export type SaveError =
  "bad-argument" | "not-a-save" | "newer-version" | "damaged" | "illegal" | "too-large";

export type RaceError = SaveError | "other-deal" | "cannot-race";

/** The finished game of the other player in a race. */
export interface Rival {
  ms: number;
  turns: number;
  pairs: number;
  cleared: boolean;
  save: string;
}

export interface Race {
  error?: undefined;
  rival: Rival;
  /** For this engine's game, once it is over. */
  outcome: Extract<Outcome, "won" | "drawn" | "lost"> | null;
}

export type Step = { events: GameEvent[] } | Refusal;
/** `shortened`: the address asked for more cards than the deck can give, and gets all that it can. */
export type Checked = { setup: Setup; shortened?: true } | (Problem & { setup?: undefined });

/**
 * A call that returns an `error` has changed nothing. Seats, cards and turns count from 0.
 * In the page, what is marked "second part" throws until that part has been attached.
 */
export declare class Engine extends Reviewer {
  /** What a percent-decoded query asks for. Without `sides` (second part) a deck is taken to be long. */
  static check(query: string, sides?: Sides): Checked;
  /** Second part. Every option's values, with why `choose` would refuse one. */
  static options(query: string, sides?: Sides): Record<OptionName, OptionRow> | Problem;
  /** Second part. Changes one option, and the others give way. `sides` are of the deck that results. */
  static choose(query: string, name: OptionName, value: string, sides?: Sides): Checked;
  /** Deals. `freshDeal` is used unless the query names a deal. A deck needs `sides` (second part). */
  start(query: string, freshDeal: number, sides?: Sides): Checked;
  flip(card: number): Step;
  /** Turns down a miss at the manual pace, or begins a peek. */
  dismiss(): Step;
  advance(milliseconds: number): Step;
  /** Does one slice of the solver's work, and returns what `thinking` now is. */
  think(): number | null;
  view(): View;
  save(): string;
  load(save: string): { error?: SaveError };
  /** Second part. A game that is over, so long after its first pick. `wakeIn` is its next change. */
  viewAt(elapsed: number): View | Refusal;
  /** Second part. Plays on from the start of one turn of a game that is over. */
  retry(turn: number): Step;
  /** Second part. Each face of a game that is over, with the misses it was part of, most first. */
  pairsByMisses(): { number: number; misses: number }[] | Refusal;
  /** Second part. One person's finished game, in letters and digits. */
  replayCode(): string | Refusal;
  /** Second part. Races a `replayCode` of this deal, until the next `start`, `load` or `retry`. */
  race(code: string): Race | { error: RaceError };
}
