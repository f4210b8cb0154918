import type { Best, Result, Saved } from "../../table/index.js";

export type { Receipt, Report, Result, Saved } from "../../table/index.js";

/** A report, read: a result with its replay, or the text of one that is damaged. */
export type Entry = { result: Result; replay?: Saved } | { key: string; damaged: string };

export interface Person {
  /** Their id. */
  name: string;
  /** When they last finished a game. */
  at: number;
  /** The latest games that left evidence, oldest first. */
  games: { id: string; recall: string }[];
}

/** The database's stores, or the part of each that a change needs. */
export interface Contents {
  /** Anything but a result here is damage. */
  results: Map<string, unknown>;
  replays: Map<string, Saved>;
  /** These two follow from the results, and spare a finished game from reading them all. */
  bests: Map<string, Best>;
  people: Map<string, Person>;
}

export type Verdict = "added" | "restored" | "known" | "skipped";
