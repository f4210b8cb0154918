// What the engine works out from finished games: the part of `Engine` that cpp/wasm/analysis.cpp binds.

import type { Problem, Refusal, SaveError, View } from "./engine.js";

type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
/** From `10kyu` up to `1kyu`, and then from `1dan` up to `9dan`. */
export type Rank = `${Digit | 10}kyu` | `${Digit}dan`;
/** How strong a seat is: as a computer is, or as people of some age are guessed to be. */
export type Strength =
  Rank | "easy" | "normal" | "hard" | "master" | "small-child" | "child" | "adult";

/** One point of a forgetting curve: the chances that needed a card shown so many turns before. */
export interface CurvePoint {
  from: number;
  /** Null for "or more". */
  to: number | null;
  chances: number;
  taken: number;
}

/** What a person's games say about their memory. */
export interface Progress {
  /** Null until a game has counted. */
  rank: Rank | null;
  /** Whether there is still too little to go on. */
  provisional: boolean;
  /** Whether the last game in the list raised a rank that the person already had. */
  promoted: boolean;
  /** The rank that ぴったり seats. */
  opponent: Rank;
  /** The rank after each game that counted. */
  ranks: Rank[];
  curve: CurvePoint[];
  /** Where in the list something was no evidence that this version can read. It was left out. */
  unread: number[];
}

export interface Handicap {
  /** By seat. */
  tries: number[];
  again: boolean[];
  /** False when even this, the best there is, leaves the game lopsided. */
  enough: boolean;
  /** The setup's query with these `tries` and `again`. */
  query: string;
}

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

export interface BadArgument {
  error: "bad-argument";
}

/** All of it is in the page's second part. */
export declare class Analysis {
  /** After the error "thinking", call `think` until it returns null, and ask again. */
  review(): Review | Refusal;
  /** The board at one turn of a game that is over. */
  viewTurn(turn: number): View | Refusal;
  /**
   * Each seat's evidence of recall in a save, to be kept with the result. Null for a computer, and
   * for everyone in a game that is unfinished, had a peek or was a retry.
   */
  static recalls(save: string): (string | null)[] | { error: SaveError };
  /** Of one person's evidence, oldest first. Nulls, and a deal met before, are passed over. */
  static rankOf(recalls: (string | null)[]): Progress | BadArgument;
  /** For the two to four seats of a query, with a strength for each. */
  static evenUp(query: string, strengths: Strength[]): Handicap | Problem;
}
