// A game on a video call: the part of `Engine` that cpp/wasm/call.cpp binds.

import type { Step } from "./engine.js";
import { RoomLog } from "./room.js";
import type { Plan } from "./series.js";

/** The next game of a series of the kind "call". */
export interface CallPlan extends Plan {
  /** From 1. A finished game is remembered with it. */
  number: number;
}

export declare class CallRules extends RoomLog {
  /** The name of a picture that follows from the deal and the picks, for two people to compare. */
  callPicture(): string;
  /** The game so far as a replay code, for the other device's `catchUp`. */
  callMoves(): string;
  /** Undoes the last pick of a game that is not over. */
  takeBack(): Step;
  /** Makes the game what a code of the same deal says, and gives the events of its last pick. */
  catchUp(code: string): Step;
}
