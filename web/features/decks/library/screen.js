import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import {
  dropUnusedPhotos,
  libraryEntries,
  removeFromLibrary,
  titleOf,
  undoChange,
} from "../../../household/decks/index.js";
import { button, entry, note, section } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { setupTitle } from "../../../words/setup-phrases.js";
import { editedBy } from "../editor/draft.js";
import { keptDrafts } from "../editor/kept-drafts.js";
import { editDeck, openEditor } from "../editor/open.js";
import { builtInShelves } from "../picker/shelves.js";
import { chooser, followLibrary, playDeck, sayWithUndo, singly } from "./controls.js";
import { openDeck } from "./deck-screen.js";
import { draftView } from "./drafts.js";
import { openHandOut } from "./hand-out.js";
import { openInLibrary } from "./open-files.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Entry } from "../../../household/decks/index.js" */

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
 * @param {{ details?: string[], shortcuts: unknown, edits: unknown }} extras
 */
function entryView(table, stored, { details = [], shortcuts, edits }) {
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
    ${entry(html`<bdi translate="no">${title}</bdi>`, smallPrint.join(words.dot), () => openDeck(table, deck))}${shortcuts}
    <div class="choices">
      ${action(said.play, () => playDeck(table, deck))}
      ${action(said.handOut, () => openHandOut(table, deck))}
      ${action(said.edit, () => editDeck(table, deck))}
      ${action(said.delete, () => remove(stored), "quiet")}
    </div>${edits}
  </li>`;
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
async function prunePhotos(table) {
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
  const features = await table.features();

  /** @param {Awaited<ReturnType<typeof load>>} loaded */
  function own({ entries, drafts }) {
    /** The unsaved edits of an entry, or the drafts that belong to none. @param {Entry} [stored] */
    const draftsOf = (stored) =>
      drafts
        .filter(({ draft }) => entries.find(({ deck }) => deck.id === editedBy(draft)) === stored)
        .map((kept) => draftView(table, kept, shelf.reload, stored !== undefined));
    /** @param {Entry} stored */
    const view = (stored) =>
      entryView(table, stored, {
        details: details.value?.get(stored.id),
        shortcuts: features.map((feature) => feature.deckShortcut?.(table, stored.deck)),
        edits: draftsOf(stored),
      });
    const unfinished = draftsOf().map((draft) => html`<li>${draft}</li>`);
    return html`<ul class="library-own">${unfinished}${repeat(entries, ({ id }) => id, view)}</ul>`;
  }

  function content() {
    const said = words.decks;
    const ways = html`<div class="choices">
      ${button(said.make, () => openEditor(table), "primary")}
      ${chooser(said.openFile, (files) => openInLibrary(table, files))}
    </div>`;
    return [
      note(said.playedAs(setupTitle(table.game.view.setup))),
      section(said.own, ways, shelf.view(own)),
      builtInShelves((deck) => playDeck(table, deck)),
    ];
  }

  openScreen({
    kind: "decks library",
    mark: "library",
    title: () => words.decks.title,
    content,
    ...followLibrary(() => shelf.reload().then(details.reload)),
  });
  prunePhotos(table);
}

export const openLibrary = singly(open);
