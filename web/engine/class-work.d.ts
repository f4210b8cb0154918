// An assignment and its marks: the part of `Engine` that cpp/wasm/class_work.cpp binds.

import { Study } from "./study.js";

export interface Paper {
  query: string;
  /** The rows that are asked, from 1. */
  first: number;
  count: number;
  /** The rows of each round of each edition. One that is not at hand has no rounds. */
  editions: number[][][];
}

export interface Attempt {
  deal: number;
  /** The `handIn` of each round that is over. */
  rounds: string[];
}

export interface Mark {
  /** Words with no miss. */
  right: number;
  misses: number;
  ms: number;
  missed: { row: number; mistakenFor: number[] }[];
}

export interface HardWord {
  row: number;
  /** How many missed it. */
  pupils: number;
  /** By the most pupils first. */
  mistakenFor: number[];
}

export declare class ClassWork extends Study {
  static beginAttempt(paper: Paper, freshDeal: number): Attempt;
  /** Replays it. It is "illegal" unless it clears every round. */
  static markAttempt(paper: Paper, attempt: Attempt): Mark | { error: "illegal" };
  /**
   * Of one pupil's entries, each with when its first attempt ended. `first` and `best` are places among
   * all their marks. Null if there is none.
   */
  static pupilResult(
    entries: { at: number; tries: number; marks: Mark[] }[],
  ): { first: number; best: number; tries: number } | null;
  /** From each pupil's first mark. The hardest first. */
  static hardWords(firsts: Mark[]): HardWord[];
  /** The places of the best three among them, but never of the last. */
  static podium(firsts: Mark[]): number[];
}
