// What one finished game says: the part of `Engine` that cpp/wasm/review.cpp binds.

import { Dojo } from "./dojo.js";
import type { Refusal, Step, View } from "./engine.js";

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
  /** Whether neither seat had won yet. */
  mattered: boolean;
  /** The pairs that the opponent took straight after it. */
  thenTaken: number;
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
  /** At most three: those that mattered first, and then the costliest. Where people played, only theirs. */
  lessons: Lesson[];
  /** What each part did for the first seat. */
  gains: Parts;
  /** How far the first seat finished ahead of the second or, alone, of par. */
  margin: number;
  /** The part that did most to bring that about, if any did enough to show. */
  cause: keyof Parts | null;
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
  /** Of a miss: its second card was new, and made a pair known that the next player then took. */
  gift: boolean;
  /** The verdict as a player is told it: a forced pair is not called lucky. */
  mark: Verdict;
}

/** What can be counted on the board. The flukes are the lucky pairs that took luck. */
export type Count = "slips" | "gifts" | "flukes";

/** It has each `Count`, by seat. */
export interface Review extends Record<Count, number[]> {
  seats: SeatReview[];
  turns: TurnReview[];
  /** Where there is a coach: the count that best bears out how the game went, if any does. */
  headline: Count | null;
  /** With one seat, face down. */
  par: number | null;
  /** Face down, where the setup is `solvable`: the first player's result under perfect play, at the start and after each turn. */
  chances: number[];
  /** Where in `chances` a draw became certain, or their length. */
  drawnFrom: number;
  /** Wherever there is a par or chances. */
  coach: Coaching | null;
}

/** What one game shows of how well its people know a row of the deck. */
export interface RowEvidence {
  /** As a card's. */
  number: number;
  /** Face down, always "unproven". */
  verdict: "known" | "hard" | "unproven";
  /** Face up, the wrong pairs that it was part of. Face down, the misses that could have been avoided. */
  misses: number;
  /** The other rows in those misses, each once. */
  mistakenFor: number[];
}

/** Each of these is for a game that is over. */
export declare class Reviewer extends Dojo {
  /** After the error "thinking", call `think` until it returns null, and ask again. */
  review(): Review | Refusal;
  /** Each turn's `mark`, and par. It needs no thinking, so a declined match is a slip here. */
  summary(): { marks: Exclude<Verdict, "declined">[]; par: number | null } | Refusal;
  /** Every row that was dealt, most missed first. */
  evidence(): RowEvidence[] | Refusal;
  /** The board at one turn, with an overlooked match up, or else those of `cards` that had been seen. */
  viewTurn(turn: number, cards?: number[]): View | Refusal;
  /** The board so long after the first pick. `wakeIn` is its next change. */
  viewAt(elapsed: number): View | Refusal;
  /** Plays on from the start of one turn. */
  retry(turn: number): Step;
}
