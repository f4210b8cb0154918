// What is kept of games. docs/records.md gives the meaning of every stored field.
import type { Outcome } from "../../engine/engine.js";

/** What only the page knows of a game. */
export interface Labels {
  /** As typed, by seat. */
  names: string[];
  deckTitle?: string;
  /** The code of the friend's game that this one races. */
  race?: string;
}

/** Why a game will leave no result. */
export type Unrecorded = "repeat" | "future" | "retry";

/** A game that the engine can load from `save`. */
export interface Saved extends Labels {
  id: string;
  /** When it was last played. */
  at: number;
  over: boolean;
  save: string;
  slot?: string;
  /** The token of the one tab that may play it. */
  owner?: string;
  unrecorded?: Unrecorded | null;
  /** Whether its deal had been seen before, in a game that left no result. */
  seenBefore?: boolean;
  late?: boolean;
}

export interface Slot extends Saved {
  slot: string;
  /** Its setup or, for a daily deal, its date. */
  query: string;
  turns: number;
  /** The same for games whose cards lie alike. */
  deal?: string;
}

export interface BadSlot {
  slot: string;
  at: number;
  over: false;
  turns: 0;
  error: "newer-version" | "damaged";
}

export interface Seat {
  /** Null for a computer, and for someone unnamed among several people. */
  person: string | null;
  pairs: number;
  recall: string | null;
}

export interface Result {
  id: string;
  at: number;
  setup: string;
  daily: string | null;
  /** "begun" is a first attempt at a daily deal, not finished. */
  outcome: Outcome | "begun";
  setsBest: boolean;
  ms: number;
  turns: number;
  /** The most that one person took. */
  pairs: number;
  relaxed?: boolean;
  /** Whether a daily deal was begun after its date. */
  late?: boolean;
  deckTitle?: string;
  seats?: Seat[];
}

/** A result on its way from the game to the database. */
export interface Report extends Result {
  game?: Labels & { save: string; seenBefore?: boolean };
}

/** A report, read: a result with its replay, or the text of one that is damaged. */
export type Entry = { result: Result; replay?: Saved } | { key: string; damaged: string };

export interface Best {
  result?: Result;
  clears: number;
}

export interface Person {
  name: string;
  /** When they last finished a game. */
  at: number;
  /** The latest games that left evidence, oldest first. */
  games: { id: string; recall: string }[];
}

/** The database's stores, or the part of each that a change needs. */
export interface Books {
  /** Anything but a result here is damage. */
  results: Map<string, unknown>;
  replays: Map<string, Saved>;
  /** These two follow from the results, and spare a finished game from reading them all. */
  bests: Map<string, Best>;
  people: Map<string, Person>;
}

export type Verdict = "added" | "restored" | "known" | "skipped";

/** What became of a finished game. */
export interface Receipt {
  status: "recorded" | "not-saved" | "elsewhere" | Unrecorded;
  /** Of its setup, this game included. */
  best?: Best;
  /** The people whose rank it raised. */
  promotions?: { name: string; rank: import("../../engine/ranks.js").Rank; isFirst: boolean }[];
}
