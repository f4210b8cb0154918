// The ways into the decks' screens.
import { editDeck, openEditor } from "./editor/open.js";
import { openDeck } from "./library/deck-screen.js";

import { openHandOut } from "./library/hand-out.js";
import { openLibrary } from "./library/screen.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @typedef {{ deck?: Deck, handOut?: Deck, edit?: Deck, make?: boolean }} Subject */

/**
 * @param {Table} table
 * @param {Subject} subject
 */
export async function openSubject(table, { deck, handOut, edit, make } = {}) {
  if (deck) await openDeck(table, deck);
  else if (handOut) await openHandOut(table, handOut);
  else if (edit) await editDeck(table, edit);
  else if (make) await openEditor(table);
  else await openLibrary(table);
}

/**
 * `#library`, `#decks`, and `#decks&ID` for a version that is being edited.
 * @param {Table} table
 * @param {URLSearchParams} fragment
 */
export async function openMarked(table, fragment) {
  if (fragment.has("library")) await openLibrary(table);
  if (!fragment.has("decks")) return;
  await openEditor(table, { edit: [...fragment.keys()].find((name) => name.startsWith("d-")) });
}
