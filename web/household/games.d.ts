// What is kept of games. docs/storage.md says for how long.
import type { Outcome } from "../engine/engine.js";
import type { Seat } from "./seats.js";

/** What only the page knows of a game. */
export interface Labels {
  seats: Seat[];
  deckTitle?: string;
  /** Its deck's lasting identity. */
  lineage?: string;
  /** The code of the friend's game that this one races. */
  race?: string;
  /** A race that its player has run before. */
  isPractice?: boolean;
  /** The id of the series that it is part of. */
  series?: string;
}

/** A finished game that the engine can load. */
export interface Replay extends Labels {
  /** Its result's. */
  id: string;
  /** When it was last played. */
  at: number;
  save: string;
}

/** Why a game will leave no result. */
export type Unrecorded = "repeat" | "future" | "retry";

/** A game in play, or one that has just ended. */
export interface Saved extends Replay {
  slot: string;
  over: boolean;
  turns: number;
  /** Its setup or, for a daily deal, its date. */
  query: string;
  daily: string | null;
  /** The same for games whose cards lie alike. */
  deal?: string;
  /** The token of the one tab that may play it. */
  owner?: string;
  unrecorded?: Unrecorded | null;
  /** Whether its deal had been seen before, in a game that left no result. */
  seenBefore?: boolean;
  /** Whether a daily deal was begun after its date. */
  late?: boolean;
  /** The database has yet to get its result, or the start of a day's attempt. */
  isWaiting?: boolean;
  /** Only its own series goes back to it, and no backup holds it. */
  isPrivate?: boolean;
}

export interface ResultSeat {
  /** Null for a computer, a guest or nobody. */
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
  late?: boolean;
  deckTitle?: string;
  lineage?: string;
  seats?: ResultSeat[];
}

/** What became of a finished game. "waiting" is tried again for as long as the page is open. */
export type Receipt = "recorded" | "waiting" | "elsewhere" | Unrecorded;
