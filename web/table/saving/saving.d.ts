// What is kept of games. docs/records.md gives the meaning of every stored field.
import type { Outcome } from "../../engine/engine.js";
import type { Activity } from "../table.js";

/** What only the page knows of a game. */
export interface Labels {
  /** As typed, by seat. */
  names: string[];
  deckTitle?: string;
  /** The code of the friend's game that this one races. */
  race?: string;
  /** Its deck's lasting identity. */
  lineage?: string;
  activity?: Activity;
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
  daily: string | null;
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
  /** An id. Null for a computer, and for someone unnamed among several people. */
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
  /** Of a deck that has been edited: the id of its first version. */
  lineage?: string;
  seats?: Seat[];
}

/** A result on its way from the game to the database. */
export interface Report extends Result {
  game?: Labels & { save: string; seenBefore?: boolean };
}

export interface Best {
  result?: Result;
  clears: number;
}

/** What became of a finished game. */
export interface Receipt {
  status: "recorded" | "not-saved" | "elsewhere" | Unrecorded;
  /** Of its setup, this game included. */
  best?: Best;
}

/** How the game on the table is being stored. */
export interface Kept {
  /** Names its result. Like the slot, it is given at the first pick. */
  readonly id: string;
  readonly slot: string;
  /** Whether a person has picked a card. */
  readonly hasBegun: boolean;
  readonly unrecorded: Unrecorded | null;
  /** From the moment that the game ends here. */
  readonly receipt: Promise<Receipt> | null;
}
