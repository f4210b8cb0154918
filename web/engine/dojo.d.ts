// The dojo: the part of `Engine` that cpp/wasm/dojo.cpp binds. Its steps count from 0.

import { Puzzler } from "./puzzle.js";
import type { BadArgument, Rank } from "./ranks.js";

/** One person's place on the path. */
export interface Place {
  /** The highest step won. It never falls. */
  belt: number | null;
  /** Whom to challenge. The Master stays, once beaten. */
  next: number;
  /** Running, for the belt of `next`. */
  winsNeeded: number;
  wins: number;
}

/** Each kind is numbered from 1, in the order that they are won. */
export interface Prize {
  kind: "back" | "cloth";
  number: number;
}

export interface DojoStep {
  level: Rank | "master";
  cards: number;
  prize: Prize | null;
  state: "beaten" | "next" | "ahead";
}

export interface DojoPath {
  error?: undefined;
  place: Place;
  steps: DojoStep[];
}

export interface DojoAsked {
  /** For friendlies with one character. Without it, each game is the next challenge. */
  step?: number;
}

/** What `conclude` adds to a game of the dojo. */
export interface Settled {
  /** "won" is a win that is not yet enough. */
  bout: "friendly" | "lost" | "drawn" | "won" | "belt";
  place: Place;
  prizes: Prize[];
}

export declare class Dojo extends Puzzler {
  /** With no place, a newcomer's. One that play could not have led to is refused. */
  static dojoPath(place: Place | undefined): DojoPath | BadArgument;
  /** Of two copies of one person's place, in either order. */
  static furtherPlace(one: Place | undefined, other: Place): Place;
  /** For someone who had a rank before there were belts. */
  static placeOfRank(rank: Rank): Place;
}
