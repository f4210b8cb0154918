import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { button, entry, note, section } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { setupTitle } from "../../../words/setup-phrases.js";
import { isEdit, previewOf } from "../editor/draft.js";
import { keptDrafts } from "../editor/kept-drafts.js";
import { editDeck, openEditor } from "../editor/open.js";
import { titleOf } from "../names.js";
import { dropUnusedPhotos } from "../storage/copies.js";
import { libraryEntries, removeFromLibrary, undoChange } from "../storage/library.js";
import { builtInShelves } from "./built-in.js";
import { chooser, followLibrary, playDeck, sayWithUndo, singly } from "./controls.js";
import { openDeck } from "./deck-screen.js";
import { openHandOut } from "./hand-out.js";
import { openInLibrary } from "./open-files.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Entry } from "../storage/entry.js" */

/** @param {Entry} stored */
async function remove({ id, deck }) {
  const removed = await removeFromLibrary(id);
  if (!removed) return say(words.common.unchanged);
  sayWithUndo(
    () => words.decks.deleted(isolated(titleOf(deck))),
    () => undoChange(removed),
  );
  /** @type {HTMLElement | null} */ (document.querySelector(".message button"))?.focus();
}

/**
 * @param {Table} table
 * @param {Entry} stored
 * @param {string[]} details
 */
function entryView(table, stored, details = []) {
  const [said, { deck, isOwn }] = [words.decks, stored];
  const title = titleOf(deck);
  const smallPrint = [
    words.pairs(deck.rows.length),
    ...(isOwn ? [] : [said.fromOthers]),
    ...details,
  ];
  /** @type {(label: string, click: () => unknown, kind?: string) => unknown} */
  const action = (label, click, kind) =>
    html`<button type="button" class=${kind ?? nothing} aria-label="${label}: ${title}" @click=${click}>${label}</button>`;
  return html`<li data-library-deck>
    ${entry(html`<bdi translate="no">${title}</bdi>`, smallPrint.join(words.dot), () => openDeck(table, deck))}
    <div class="choices">
      ${action(said.play, () => playDeck(table, deck))}
      ${action(said.handOut, () => openHandOut(table, deck))}
      ${action(said.edit, () => editDeck(table, deck))}
      ${action(said.delete, () => remove(stored), "quiet")}
    </div>
  </li>`;
}

/**
 * @param {Table} table
 * @param {import("../editor/kept-drafts.js").Kept} kept
 */
function draftView(table, { key, draft }) {
  const said = words.decks;
  const { deck } = previewOf(draft);
  const isNamed = deck.title || deck.rows.length > 0;
  const name = (isEdit(draft) && draft.origin?.name) || (isNamed ? titleOf(deck) : said.list);
  const state = isEdit(draft) ? said.unsavedEdit : said.unsavedDeck;
  return html`<li>${entry(html`<bdi translate="no">${name}</bdi>`, state, () => openEditor(table, { key }))}</li>`;
}

/**
 * What other features have to say of each entry, by its id.
 * @param {Table} table
 * @param {Entry[]} entries
 */
async function detailsOf(table, entries) {
  const features = await table.features();
  const asked = entries.map(async ({ id, deck }) => {
    const details = await Promise.all(features.map((feature) => feature.deckDetail?.(deck)));
    return /** @type {const} */ ([id, details.flatMap((detail) => detail || [])]);
  });
  return new Map(await Promise.all(asked));
}

/** If a feature cannot read what it has stored, nothing is known to be unused. @param {Table} table */
async function freeRoom(table) {
  const features = await table.features();
  const asked = Promise.all(features.map((feature) => feature.decksInUse?.() ?? []));
  const used = await asked.catch(() => undefined);
  if (used)
    dropUnusedPhotos(new Set([table.game.view.setup.deck, ...used.flatMap((ids) => [...ids])]));
}

/** A person's own decks and the built-in ones, each a tap from a game. @param {Table} table */
async function open(table) {
  const load = async () => ({ entries: await libraryEntries(), drafts: await keptDrafts() });
  const shelf = new Loaded(load);
  const details = new Loaded(() => detailsOf(table, shelf.value?.entries ?? []));
  // Loaded first, so that nothing moves under a finger.
  shelf.value = await load();

  /** @param {Awaited<ReturnType<typeof load>>} loaded */
  const own = ({ entries, drafts }) => html`
    <ul class="drafts">${drafts.map((kept) => draftView(table, kept))}</ul>
    <ul class="own-decks">${repeat(
      entries,
      ({ id }) => id,
      (stored) => entryView(table, stored, details.value?.get(stored.id)),
    )}</ul>`;

  function content() {
    const said = words.decks;
    const ways = html`<div class="choices">
      ${button(said.make, () => openEditor(table), "primary")}
      ${chooser(said.openFile, (files) => openInLibrary(table, files))}
    </div>`;
    return [
      note(said.playedAs(setupTitle(table.game.view.setup))),
      section(said.own, ways, shelf.view(own)),
      builtInShelves(table),
    ];
  }

  openScreen({
    kind: "decks library",
    mark: "library",
    title: () => words.decks.title,
    content,
    ...followLibrary(() => shelf.reload().then(details.reload)),
  });
  freeRoom(table);
}

export const openLibrary = singly(open);
