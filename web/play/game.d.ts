import type { View } from "../engine.js";

/** The game on the table, with what only the page knows of it. */
export interface Game {
  view: View;
  /** By seat, in the language in use. */
  names: string[];
  /** As in the records. */
  id: string;
  /** A daily deal that has been attempted before. */
  isRepeat: boolean;
}
