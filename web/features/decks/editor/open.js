// The ways into the editor.

import { newestOf } from "../../../household/decks/index.js";
import { newId } from "../../../platform/ids.js";
import { singly } from "../library/controls.js";
import { blankDraft, draftOfDeck, isEdit } from "./draft.js";
import { Editing } from "./editing.js";
import { Editor } from "./screen.js";

/** @import { Table } from "../../../table/index.js" */

const TAB_KEY = "shinkei-suijaku:tab";

/** It outlasts a reload. */
function thisTab() {
  try {
    sessionStorage[TAB_KEY] ??= newId();
    return sessionStorage[TAB_KEY];
  } catch {
    return "";
  }
}

/**
 * @param {Table} table
 * @param {Parameters<typeof Editing.open>[1]} [wanted]
 * @param {import("./screen.js").Use} [use]
 */
const open = async (table, wanted, use) =>
  new Editor(table, await Editing.open(thisTab(), wanted), use);

/**
 * One that the library lacks, since it was deleted or is a game's own, begins a new deck.
 * @param {Table} table
 * @param {import("../../../household/decks/index.js").Deck} version
 */
async function edit(table, version) {
  const deck = (await newestOf(version)) ?? version;
  const editing = await Editing.open(thisTab(), { edit: deck.id });
  return new Editor(
    table,
    isEdit(editing.draft) ? editing : new Editing(thisTab(), draftOfDeck(deck)),
  );
}

/**
 * @param {Table} table
 * @param {File[]} files Lists and photos, for a new deck.
 */
export const makeFromFiles = (table, files) =>
  new Editor(table, new Editing(thisTab(), blankDraft())).open(files);

export const editDeck = singly(edit);
export const openEditor = singly(open);
