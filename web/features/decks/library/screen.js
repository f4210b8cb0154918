import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { titleOf } from "../../../household/decks/index.js";
import { deleteDeck } from "../../../household/decks/storage/deletion.js";
import { deckDrafts, libraryEntries } from "../../../household/decks/storage/index.js";
import { button, entry, note, section } from "../../../ui/controls.js";
import { Loaded } from "../../../ui/lists.js";
import { openScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { setupTitle } from "../../../words/setup-phrases.js";
import { editedBy } from "../editor/draft.js";
import { editDeck, openEditor } from "../editor/open.js";
import { coverOf, coverView } from "../picker/covers.js";
import { builtInShelves } from "../picker/shelves.js";
import { askAndRemove, chooser, followLibrary, playDeck, singly } from "./controls.js";
import { openDeck } from "./deck-screen.js";
import { draftView } from "./drafts.js";
import { openHandOut } from "./hand-out.js";
import { openInLibrary } from "./open-files.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Entry } from "../../../household/decks/index.js" */

/** The next pick would store a deleted deck's game again. One that others share goes on. @param {Table} table */
async function clearTable(table) {
  const kind = `${table.game.series?.kind}`;
  if ((await table.features()).some(({ kinds }) => kinds?.[kind]?.isShared)) return;
  await table.deal({ query: "" });
  await openLibrary(table);
}

/**
 * @param {Table} table
 * @param {Entry} stored
 * @param {boolean} hasRival
 */
function remove(table, { deck, versions }, hasRival) {
  const [said, title] = [words.decks, isolated(titleOf(deck))];
  const question = hasRival ? said.askDeleteVersion(title) : said.askDelete(title);
  askAndRemove({ question, yes: said.delete, done: () => words.decks.deleted(title) }, async () => {
    const dealt = table.game.deck;
    if (dealt && (versions.includes(dealt.id) || (!hasRival && dealt.lineage === deck.lineage))) {
      await clearTable(table);
    }
    return deleteDeck(deck);
  });
}

/**
 * @param {Table} table
 * @param {Entry} stored
 * @param {{ hasRival: boolean, edits: unknown }} extras
 */
function entryView(table, stored, { hasRival, edits }) {
  const [said, { deck, isOwn }] = [words.decks, stored];
  const title = titleOf(deck);
  const smallPrint = [words.pairs(deck.rows.length), ...(isOwn ? [] : [said.fromOthers])];
  /** @type {(label: string, click: () => unknown, kind?: string) => unknown} */
  const action = (label, click, kind) =>
    html`<button type="button" class=${kind ?? nothing} aria-label="${label}: ${title}" @click=${click}>${label}</button>`;
  return html`<li data-library-deck>
    ${entry(html`<bdi translate="no">${title}</bdi>`, smallPrint.join(words.dot), () => openDeck(table, deck))}${coverView(coverOf(deck))}
    <div class="choices">
      ${action(said.play, () => playDeck(table, deck))}
      ${action(said.handOut, () => openHandOut(table, deck))}
      ${action(said.edit, () => editDeck(table, deck))}
      ${action(said.delete, () => remove(table, stored, hasRival), "quiet")}
    </div>${edits}
  </li>`;
}

async function readShelf() {
  const [entries, drafts] = await Promise.all([libraryEntries(), deckDrafts.all()]);
  return { entries, drafts };
}

/** A person's own decks and the built-in ones, each a tap from a game. @param {Table} table */
async function open(table) {
  const shelf = new Loaded(readShelf);
  // Loaded first, so that nothing moves under a finger.
  await shelf.reload();

  /** @param {Awaited<ReturnType<typeof readShelf>>} loaded */
  function own({ entries, drafts }) {
    /** The unsaved edits of an entry, or the drafts that belong to none. @param {Entry} [stored] */
    const draftsOf = (stored) =>
      drafts
        .filter(({ draft }) => entries.find(({ deck }) => deck.id === editedBy(draft)) === stored)
        .map((kept) => draftView(table, kept, shelf.reload, stored !== undefined));
    /** @param {Entry} stored */
    const familyOf = (stored) => entries.filter(({ deck }) => deck.lineage === stored.deck.lineage);
    /** @param {Entry} stored */
    const keyOf = (stored) => `${stored.deck.lineage} ${familyOf(stored).indexOf(stored)}`;
    /** @param {Entry} stored */
    const view = (stored) =>
      entryView(table, stored, { hasRival: familyOf(stored).length > 1, edits: draftsOf(stored) });
    const unfinished = draftsOf().map((draft) => html`<li>${draft}</li>`);
    return html`<ul class="library-own">${unfinished}${repeat(entries, keyOf, view)}</ul>`;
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
    ...followLibrary(shelf.reload),
  });
}

export const openLibrary = singly(open);
