// Puzzles: the part of `Engine` that cpp/wasm/puzzle.cpp binds. `start("puzzle=N")` deals one.

import { CallRules } from "./call.js";

export type Idea = "keep-pair" | "play-safe" | "take-risk" | "take-pair";
/** A seen card with a seen partner, a card that has never been shown, or any other. */
export type PickKind = "pair" | "unseen" | "seen";

/** What a puzzle's first pick was worth. */
export interface Answer {
  played: PickKind;
  right: boolean;
  /** The chance to win after each kind of pick that was on offer, the best first. */
  prospects: { pick: PickKind; chance: number }[];
  idea: Idea;
  /** How many cards were unseen. The next three add up to it. */
  unseen: number;
  /** Those that paired with the card that was up. */
  matches: number;
  /** Those that paired with a seen card that was face down. */
  partners: number;
  /** Those that paired with no seen card. */
  strangers: number;
}

export interface Puzzle {
  number: number;
  /** Which card of the turn is to be chosen. */
  asks: "first" | "second";
  /** The numbers on the cards that are still unseen, rising. */
  unseen: number[];
  /** Null until the first pick. */
  answer: Answer | null;
}

export declare class Puzzler extends CallRules {
  /** The number of a date's puzzle. */
  static puzzleOn(date: string): number;
  /** What each of the first puzzles teaches. */
  static puzzleCourse(): Idea[];
  /** The first that has no answer: of the course, then the day's, and then by number. */
  static nextPuzzle(answered: number[], daily: number): number;
  /** Null for a game that is no puzzle. */
  puzzle(): Puzzle | null;
}
