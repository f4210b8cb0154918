// How strong people are: the part of `Engine` that cpp/wasm/ranks.cpp binds.

import { ClassWork } from "./class-work.js";
import type { SaveError } from "./engine.js";

type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
/** From `10kyu` up to `1kyu`, and then from `1dan` up to `9dan`. */
export type Rank = `${Digit | 10}kyu` | `${Digit}dan`;
export type Age = "small-child" | "child" | "adult";
/** How strong a seat is: as a computer is, or as people of some age are guessed to be. */
export type Strength = Rank | "easy" | "normal" | "hard" | "master" | Age;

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
  /** The rank that ぴったり seats. */
  opponent: Rank;
  curve: CurvePoint[];
  /** Where in the list something was no evidence that this version can read. It was left out. */
  unread: number[];
}

export interface BadArgument {
  error: "bad-argument";
}

export declare class Ranks extends ClassWork {
  /**
   * Each seat's evidence of recall in a save, to be kept with the result. Null for a computer, and
   * for everyone in a game that is unfinished, had a peek, was face up or was a retry.
   */
  static recalls(save: string): (string | null)[] | { error: SaveError };
  /** Of one person's evidence, oldest first. Nulls, and a deal met before, are passed over. */
  static rankOf(recalls: (string | null)[], age?: Age | null): Progress | BadArgument;
}
