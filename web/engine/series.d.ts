// Series, and what many results add up to: the part of `Engine` that cpp/wasm/series.cpp and records.cpp bind.

import type { Problem } from "./engine.js";
import { type Age, type BadArgument, Ranks } from "./ranks.js";

/** A game of a series, as it is remembered. A kind may add what the game earned. */
export interface Played {
  /** Null for one of which only the result was kept. */
  query: string | null;
  /** As `seatIds` gives them. */
  seats: string[];
  /** Places in `seats`. A draw is nobody's. */
  winners: number[];
  turns: number;
  finished: boolean;
  /** It may stand for several that went alike. */
  times?: number;
  [earned: string]: unknown;
}

export interface SeriesValue {
  kind: string;
  seats: { person?: string | null; guest?: string; computer?: string }[];
  asked: object;
  games: Played[];
}

/** What to deal. A kind may add what it has to say of it. */
export interface Plan {
  error?: undefined;
  /** There is no next game. */
  isOver?: boolean;
  query: string;
  /** Exactly these rows of the deck, as for `startRows`. */
  rows?: number[];
  /** In place of a fresh deal number. */
  deal?: number;
  [remark: string]: unknown;
}

export interface SittingAsked {
  /** Its players and their help give way to the seats'. */
  query: string;
  evensUp: boolean;
  /** The games before this one count for wins alone. */
  since?: number;
}

export interface SittingKnown {
  /** By seat. Null for a seat that is no person's, which may have a `strength` of its own. */
  people?: ({ recalls: (string | null)[]; age?: Age | null } | null)[];
}

export interface SittingPlan extends Plan {
  /** The seats whose age evening up has to be told. Until then everyone keeps the help they had. */
  strangers: number[];
  /** False when evening up begins, and finds that nothing will do. */
  enough: boolean;
  /** The seat whose help is not what it was in the last game, and the tries that it had. */
  changed: { seat: number; tries: number } | null;
}

export interface Meetings {
  won: number;
  lost: number;
  drawn: number;
}

interface StoredResult {
  outcome: string;
  setsBest: boolean;
  relaxed?: boolean;
  ms: number;
  turns: number;
  seats?: { person: string | null; pairs: number }[];
}

/** It points to results by their places in the list. */
export interface Totals {
  clears: number;
  timeUps: number;
  againstComputers: Meetings;
  fastest: number | null;
  shortest: number | null;
  /** The latest that were played to the last pair. */
  trend: number[];
}

export interface Career {
  games: number;
  withOthers: Meetings;
  /** Who took more pairs when they met each other person. */
  against: { person: string; meetings: Meetings }[];
}

export declare class SeriesRules extends Ranks {
  /** The next game of a series of any kind. `known` is whatever that kind has to be told. */
  static next(series: SeriesValue, known: object): Plan | Problem;
  /** This engine's game as its series remembers it, or null if it counts for nothing there. */
  conclude(
    series: SeriesValue,
    known: object,
  ): (Played & { isRecorded: boolean; error?: undefined }) | null | BadArgument;
  /** The finished games, and how many of them each present seat has won, wherever it sat. */
  static wins(series: SeriesValue): { games: number; bySeat: number[] };
  /** A person's or a guest's own id, and one that lasts for a computer or nobody. */
  static seatIds(seats: SeriesValue["seats"]): string[];

  /** What a best goes by, where lower is better. Null for a result that sets none. */
  static bestMark(result: StoredResult): number | null;
  /** Of one setup's results, oldest first. */
  static totals(results: StoredResult[]): Totals;
  /** How many days in a row, up to today or else yesterday, are among these. */
  static runOf(days: number[], today: number): { days: number; isTodayDone: boolean };
  static career(person: string, results: StoredResult[]): Career;
}
