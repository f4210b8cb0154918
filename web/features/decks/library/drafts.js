import { html } from "lit-html";
import { deckDrafts } from "../../../household/decks/storage/index.js";
import { button, entry } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { isEdit, nameOfDraft } from "../editor/draft.js";
import { dropDraft } from "../editor/editing.js";
import { openEditor } from "../editor/open.js";
import { askAndRemove } from "./controls.js";

/**
 * An unfinished draft, to go on with or discard.
 * @param {import("../../../table/index.js").Table} table
 * @param {import("../../../household/decks/index.js").KeptDraft} kept
 * @param {() => unknown} reload
 * @param {boolean} isInEntry Its deck's title is just above it.
 */
export function draftView(table, kept, reload, isInEntry) {
  const [said, { key, draft }] = [words.decks, kept];
  const name = nameOfDraft(draft);
  const state = isEdit(draft) ? said.unsavedEdit : said.unsavedDeck;
  const asked = {
    question: said.askDrop(isolated(name)),
    yes: said.drop,
    done: () => words.decks.draftDropped(isolated(name)),
  };
  const discard = () =>
    askAndRemove(asked, async () => {
      await dropDraft(kept).then(reload);
      return () => deckDrafts.put(kept).then(reload);
    });
  const title = isInEntry ? "" : html`<bdi translate="no">${name}</bdi>`;
  return html`<div class="choices draft" role="group" aria-label=${name}>${entry(title, state, () => openEditor(table, { key }))}${button(said.drop, discard, "quiet")}</div>`;
}
