// Deleting a deck, with all that came of it.
import { eraseDeck } from "../../erasure.js";
import { deckCopies, deckPhotos, keyOfPhoto, library, unusedPhotos } from "./collections.js";
import { entryOf } from "./family.js";
import { atHand, dealtFrom } from "./in-use.js";
import { replaceEntry } from "./library.js";

/** @import { PackedEntry } from "./stored.js" */
/** @typedef {() => Promise<unknown>} Undo */

/** A link may have brought the same words under another lineage, which was played and never listed. @param {PackedEntry} entry */
async function lineagesOf({ deck, versions }) {
  const copies = await Promise.all(versions.map((id) => deckCopies.all(`${id}/`)));
  const others = [...new Set(copies.flat().map(({ lineage }) => lineage))];
  const families = await Promise.all(others.map((lineage) => library.get(lineage)));
  return new Set([deck.lineage, ...others.filter((_, index) => !families[index])]);
}

/**
 * Its results, and what was learnt, are its rivals' too, and stay.
 * @param {PackedEntry} entry
 * @param {PackedEntry[]} rivals
 * @returns {Promise<Undo[]>}
 */
async function deleteRival(entry, rivals) {
  const { lineage } = entry.deck;
  const shared = rivals.flatMap(({ versions }) => versions);
  const own = entry.versions.filter((id) => id === entry.deck.id || !shared.includes(id));
  const restoreGames = await eraseDeck(lineage, (record) =>
    own.includes(dealtFrom(record) ?? record.draft?.origin?.id ?? record.id),
  );
  await replaceEntry(lineage, entry, undefined);
  const unused = (await unusedPhotos(await deckPhotos.all(`${lineage}/`))).map(keyOfPhoto);
  const restorePhotos = await eraseDeck(lineage, (record) => unused.includes(keyOfPhoto(record)));
  return [restorePhotos, restoreGames, () => replaceEntry(lineage, undefined, entry)];
}

/** @param {PackedEntry} entry */
async function deleteWhole(entry) {
  const undos = [];
  for (const lineage of await lineagesOf(entry)) undos.push(await eraseDeck(lineage));
  return undos;
}

/**
 * Deletes what the library has for a version. It rejects if storage fails.
 * @param {{ id: string, lineage: string }} version
 * @returns {Promise<Undo>} What brings it all back, for as long as the page is open.
 */
export async function deleteDeck({ id, lineage }) {
  const family = (await library.get(lineage))?.entries ?? [];
  const entry = entryOf(family, id);
  // Another tab has deleted it.
  if (!entry) return async () => false;
  const rivals = family.filter((other) => other !== entry);
  const undos = await (rivals.length > 0 ? deleteRival(entry, rivals) : deleteWhole(entry));
  for (const deck of atHand.values()) {
    if (deck.lineage === lineage || entry.versions.includes(deck.id)) atHand.delete(deck.id);
  }
  return async () => {
    for (const undo of undos) await undo();
  };
}
