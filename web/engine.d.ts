// The Embind class of cpp/wasm/bindings.cpp. tests/wasm/declarations.test.js holds the two together.

export type Player = "human" | "easy" | "normal" | "hard" | "master";
export type Outcome = "cleared" | "time-up" | "won" | "drawn" | "lost" | "played";
export type Verdict = "pair" | "lucky" | "miss" | "slip" | "declined";
export type Parameter = Exclude<keyof Setup, "query"> | "deal" | "daily";

/** Each value is spelled as in the address. */
export interface Setup {
  mode: "duel" | "time-attack";
  players: Player[];
  faces: "cards" | "letters" | "pictures";
  cards: string;
  match: "rank" | "colour";
  time: string;
  pace: "normal" | "slow" | "manual";
  /** The setup's one spelling as a query. Empty for the default duel. */
  query: string;
}

export interface Card {
  state: "down" | "up" | "matched";
  /** Absent while face down. */
  face?: string;
}

export interface View {
  setup: Setup;
  deal: number;
  origin: "fresh" | "numbered" | "daily";
  /** The date of a daily deal, as YYYY-MM-DD. */
  daily: string | null;
  /** The query that opens this deal again. */
  dealQuery: string;
  columns: number;
  rows: number;
  cards: Card[];
  pairs: number;
  scores: number[];
  mover: number;
  phase: "picking" | "miss" | "finished" | "time-up";
  over: boolean;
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
}

export interface GameEvent {
  type: "flip" | "pair" | "miss" | "turn" | "clock" | "end";
  seat: number;
  /** A flip's card number, the score after a pair, or the seconds left. */
  value: number;
  /** A flip's face, and otherwise empty. */
  face: string;
}

export interface SeatReview {
  pairs: number;
  turns: number;
  lucky: number;
  slips: number;
}

export interface TurnReview {
  seat: number;
  first: number;
  second: number;
  verdict: Verdict;
  overlooked: number | null;
}

export interface Review {
  seats: SeatReview[];
  turns: TurnReview[];
  /** With one seat. */
  par: number | null;
  /** With two seats: the first player's result under perfect play, at the start and after each turn. */
  chances: number[];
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
    | "thinking";
}

export interface Problem {
  error:
    | "bad-argument"
    | "bad-value"
    | "given-twice"
    | "needs-playing-cards"
    | "needs-one-seat"
    | "fixed-by-daily"
    | "too-long";
  parameter?: Parameter | null;
}

export type SaveError =
  "bad-argument" | "not-a-save" | "newer-version" | "damaged" | "illegal" | "too-large";

export type Step = { events: GameEvent[] } | Refusal;
export type Checked = { setup: Setup } | (Problem & { setup?: undefined });

/** A call that returns an `error` has changed nothing. Seats, cards and turns count from 0. */
export declare class Engine {
  /** What a percent-decoded query asks for. */
  static check(query: string): Checked;
  /** Deals. `freshDeal` is used unless the query names a deal. */
  start(query: string, freshDeal: number): Checked;
  flip(card: number): Step;
  /** Turns down a miss at the manual pace. */
  dismiss(): Step;
  advance(milliseconds: number): Step;
  /** Does one slice of the solver's work, and returns what `thinking` now is. */
  think(): number | null;
  view(): View;
  save(): string;
  load(save: string): { error?: SaveError };
  /** After the error "thinking", call `think` until it returns null, and ask again. */
  review(): Review | Refusal;
  /** The board at one turn of a game that is over. */
  viewTurn(turn: number): View | Refusal;
}
