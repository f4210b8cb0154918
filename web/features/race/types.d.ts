import type { Race, Run, Standing } from "../../engine/engine.js";

/** This browser's first finished game of a deal, which is the one that counts in any race. */
export interface FirstAttempt {
  /** Names the setup and the deal. */
  deal: string;
  code: string;
  at: number;
}

/** A race that has been run. docs/formats.md gives the meaning of each field. */
export interface Contest {
  /** The friend's replay code, which names the race. */
  code: string;
  at: number;
  /** The query that opens its deal. */
  query: string;
  own: Run;
  rival: Run;
  outcome: Standing;
  decidedBy: Race["decidedBy"];
  /** As it was typed on this device. */
  friend: string;
  namedAt: number;
}
