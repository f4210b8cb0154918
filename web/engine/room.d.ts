// A game that several devices hold: the part of `Engine` that cpp/wasm/room.cpp binds.

import type { GameEvent, Refusal, SaveError, Step } from "./engine.js";
import { type Played, SeriesRules, type SittingPlan } from "./series.js";

/** A series' games in few entries, from which the same wins and the same next games follow. */
export type Past = Pick<Played, "query" | "seats" | "winners" | "times">[];

/** A "room" is asked for as a sitting is. A seat with no `tries` has what all the query's seats have. */
export interface RoomPlan extends SittingPlan {
  past: Past;
}

/** How a game goes on when one of its people has gone: without them, or with a computer. */
export type WayOn = "withdraw" | "hand-over";

/** The next thing for a device to show. */
export interface Trail {
  /** "forward" is by one entry. "back" is past entries that have lost to others for the same turn. */
  step: "none" | "forward" | "back";
  /** What has been shown after it. */
  log: string;
}

/** A log is text that only the engine reads. The static calls take a damaged one for an empty one. */
export declare class RoomLog extends SeriesRules {
  static trail(log: string, shown: string): Trail;
  /** What a device with these seats skips: all up to their last entry, or with no seat, everything. */
  static beginning(log: string, seats: number[]): string;
  /** The seats whose people have been withdrawn, or replaced by a computer. */
  static seatsGivenUp(log: string): number[];

  /** Makes a move for the person whose turn it is, and gives the log with it. It dismisses no miss. */
  logMove(log: string, move: number | WayOn): { events: GameEvent[]; log: string } | Refusal;
  /** Makes the log's last move, which another device has made. */
  playLogged(log: string): Step;
  /**
   * The referee: plays a whole log from a game's opening save, with no waits. `seats` has null for each
   * computer. Unlike other calls, one that fails may have changed the game.
   */
  replayLog(opening: string, seats: unknown[], log: string): { error?: SaveError };
  waysOn(): WayOn[];
}
