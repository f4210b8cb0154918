// The library, the copies that games need, and the editor's drafts.
import { isText } from "../../platform/shapes.js";
import { versionOf } from "../decks/deck.js";
import { deckFromJson } from "../decks/json.js";
import { deckCopies, deckDrafts, deckPhotos, library } from "../decks/storage/collections.js";
import { pack } from "../decks/storage/packing.js";

/** @import { Deck } from "../decks/deck.js" */
/** @import { Draft } from "../decks/storage/stored.js" */
/** @import { Keep } from "./conversion.js" */
/** @import { Old } from "./old-storage.js" */

const DRAFT = "deck-draft";

/** @param {Deck} deck @param {Keep} keep */
function withPhotosKept(deck, keep) {
  const { packed, photos } = pack(deck);
  for (const photo of photos) keep(deckPhotos, photo);
  return packed;
}

/**
 * Before there were lineages a deck was the first of its own, and nothing says who made it.
 * @param {Old} old
 */
const entriesIn = (old) =>
  old.values("library").flatMap((stored) => {
    const { deck } = deckFromJson(stored?.deck);
    if (!deck) return [];
    const { at, versions = [deck.id], isOwn = true, received = 0, list } = stored;
    return { at, entry: { deck, versions: versions.toSorted(), isOwn, received, list } };
  });

/** @param {Old} old @param {Keep} keep */
function convertLibrary(old, keep) {
  const all = entriesIn(old).sort((a, b) => b.entry.deck.revised - a.entry.deck.revised);
  for (const lineage of new Set(all.map(({ entry }) => entry.deck.lineage))) {
    const family = all.filter(({ entry }) => entry.deck.lineage === lineage);
    const entries = family.map(({ entry }) => ({
      ...entry,
      deck: withPhotosKept(entry.deck, keep),
    }));
    keep(library, { lineage, entries }, Math.max(1, ...family.map(({ at }) => at || 1)));
  }
}

/**
 * The only draft of release 5e2d15a, which still called it an edit once another list was pasted over it.
 * @param {Old} old
 * @returns {Omit<Draft, "photoRows">}
 */
function firstDraft(old) {
  const { text, chosen, languages, title, edited } = old.keys.get(DRAFT);
  const draft = { list: { text, chosen }, languages, title, revised: Date.now() };
  const deck = entriesIn(old).find(({ entry }) => entry.deck.id === edited)?.entry.deck;
  const rows = deck?.rows.filter((row) => row.every(isText)) ?? [];
  const left = rows.filter((row) => row.every((side) => text.includes(side)));
  if (!deck || 2 * left.length < Math.min(rows.length, text.split("\n").length)) {
    return { ...draft, lineage: versionOf({ title: text, rows: [], languages }).id };
  }
  const name = deck.title || `${rows[0]?.[0] ?? "📷"}…`;
  const origin = { id: deck.id, revised: deck.revised, name, isEdited: true };
  return { ...draft, lineage: deck.lineage, origin };
}

/** Their photos, and a long list, lay among the copies. @param {Old} old @param {Keep} keep */
function convertDrafts(old, keep) {
  const bulks = new Map(old.entries("decks"));
  const drafts = old
    .under(`${DRAFT}:`)
    .map(([id, stored]) => ({ ...stored, key: `${DRAFT}:${id}` }));
  if (isText(old.keys.get(DRAFT)?.text)) {
    drafts.push({ key: DRAFT, hasBulk: true, draft: firstDraft(old) });
  }
  for (const { key, stamp = key, tab = "", hasBulk, draft } of drafts) {
    const bulk = hasBulk ? bulks.get(key) : undefined;
    const list = draft?.list ?? bulk?.list ?? { text: "", chosen: {} };
    const whole = { ...draft, list, photoRows: bulk?.photoRows ?? [] };
    if (!list.text && whole.photoRows.length === 0 && !whole.title) continue;
    keep(deckDrafts, { key, stamp, tab, draft: whole }, draft?.revised);
  }
}

/** @type {import("./conversion.js").Converter} */
export function convertDecks(old, keep) {
  convertLibrary(old, keep);
  for (const stored of old.values("decks")) {
    const { deck } = deckFromJson(stored);
    if (deck) keep(deckCopies, withPhotosKept(deck, keep), stored.at);
  }
  convertDrafts(old, keep);
}
