import { words } from "../words/language.js";

/** @import { Host, Table } from "./table.js" */

/** Long enough to see the last pair. */
const PAUSE_MS = 900;

/**
 * For a game that has no result of its own, and leads on to something else by itself.
 * @param {Table} table
 * @param {() => unknown} [goOn]
 * @returns {Host}
 */
export function leadingOn(table, goOn = table.again) {
  let timer = 0;
  return {
    showEnding() {
      timer = window.setTimeout(() => table.isWatched && goOn(), PAUSE_MS);
    },
    offer: () => (table.game.view.over ? { label: words.common.goOn, take: goOn } : null),
    leave: () => clearTimeout(timer),
  };
}
