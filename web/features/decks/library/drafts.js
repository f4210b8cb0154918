import { html } from "lit-html";
import { button, entry } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { isEdit, nameOfDraft } from "../editor/draft.js";
import { dropDraft, keepDraft } from "../editor/kept-drafts.js";
import { openEditor } from "../editor/open.js";
import { sayWithUndo } from "./controls.js";

/**
 * An unfinished draft, to go on with or discard.
 * @param {import("../../../table/index.js").Table} table
 * @param {import("../editor/kept-drafts.js").Kept} kept
 * @param {() => unknown} reload
 * @param {boolean} isInEntry Its deck's title is just above it.
 */
export function draftView(table, kept, reload, isInEntry) {
  const [said, { key, tab = "", draft }] = [words.decks, kept];
  const name = nameOfDraft(draft);
  const state = isEdit(draft) ? said.unsavedEdit : said.unsavedDeck;
  async function discard() {
    await dropDraft(kept);
    await reload();
    sayWithUndo(
      () => words.decks.draftDropped(isolated(name)),
      () => keepDraft(key, tab, draft).then(reload),
    );
  }
  const title = isInEntry ? "" : html`<bdi translate="no">${name}</bdi>`;
  return html`<div class="choices draft" role="group" aria-label=${name}>${entry(title, state, () => openEditor(table, { key }))}${button(said.drop, discard, "quiet")}</div>`;
}
