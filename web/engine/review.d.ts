// What one finished game says: the part of `Engine` that cpp/wasm/review.cpp binds.

import type { Refusal, View } from "./engine.js";
import { Ranks } from "./ranks.js";

/** What one seat gained, or if negative lost: pairs of lead or, alone, turns. */
export interface Parts {
  memory: number;
  strategy: number;
  luck: number;
}

export type Reason =
  | "missed-match"
  | "missed-pair"
  | "showed-pair"
  | "risked-pair"
  | "new-first"
  | "new-second"
  | "keep-pair"
  | "other-pair"
  | "decline";

/** A turn that could have been played better. */
export interface Lesson {
  turn: number;
  /** What its two choices cost together, above 0. */
  cost: number;
  /** About the costlier choice, as are the rest. */
  reason: Reason;
  /** The card, or the two of a pair, that it would have been better to pick. */
  better: number[];
  /** Whether the Master, which plays to win and not for pairs, would not have picked that. */
  masterDiffers: boolean;
}

/**
 * With two seats `opening` and `final` are the first seat's lead, and `final` is `opening` plus the
 * first seat's parts less the second's. Alone they are turns, and `final` is `opening` less the parts.
 */
export interface Coaching {
  /** Expected before the first pick. Alone, that is par. */
  opening: number;
  /** After a time-up, the turns still expected are counted in. */
  final: number;
  seats: Parts[];
  /** At most three, the costliest first. Where people played, only theirs. */
  lessons: Lesson[];
}

export type Verdict = "pair" | "lucky" | "miss" | "slip" | "declined";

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
  /** Of a lucky pair: it took no luck, as every unseen card would have matched. The last pair is one. */
  forced: boolean;
}

export interface Review {
  seats: SeatReview[];
  turns: TurnReview[];
  /** With one seat. */
  par: number | null;
  /** Where the view is `solvable`: the first player's result under perfect play, at the start and after each turn. */
  chances: number[];
  /** With one seat, and where the view is `solvable`. */
  coach: Coaching | null;
}

export declare class Reviewer extends Ranks {
  /** After the error "thinking", call `think` until it returns null, and ask again. */
  review(): Review | Refusal;
  /** The board at one turn of a game that is over. */
  viewTurn(turn: number): View | Refusal;
}
