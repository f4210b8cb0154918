// What the library holds of one lineage, and what a save, a link or a backup makes of that.
import { fingerprint } from "../fingerprint.js";

/** @import { Family, PackedDeck, PackedEntry } from "./stored.js" */

/**
 * "beside" is a rival: a version that could not take the place of the one in the library.
 * @typedef {"added" | "updated" | "beside" | "known"} Outcome
 */

/** @typedef {{ outcome: Outcome, before?: PackedEntry, entry: PackedEntry }} Placing */
/** @typedef {Pick<PackedEntry, "deck" | "isOwn" | "list">} Given */

/**
 * @param {string} lineage
 * @param {PackedEntry[]} entries
 * @returns {Family | undefined}
 */
export function familyOf(lineage, entries) {
  const latestFirst = entries.toSorted(
    ({ deck: a }, { deck: b }) => b.revised - a.revised || (a.id < b.id ? -1 : 1),
  );
  return entries.length > 0 ? { lineage, entries: latestFirst } : undefined;
}

/**
 * The entry that holds a version or a later one in its place.
 * @param {PackedEntry[]} entries
 * @param {string} id
 * @param {string} [lineage] Decides between decks that have had the same words.
 */
export function entryOf(entries, id, lineage) {
  const holders = entries.filter(({ versions }) => versions.includes(id));
  const kin = holders.filter(({ deck }) => deck.lineage === lineage);
  const likeliest = kin.length > 0 ? kin : holders;
  return likeliest.find(({ deck }) => deck.id === id) ?? likeliest.at(0);
}

/**
 * @param {PackedEntry} entry
 * @param {string[]} ids
 */
const standingFor = (entry, ids) => ({
  ...entry,
  versions: [...new Set([...entry.versions, ...ids])].sort(),
});

/**
 * @param {Outcome} outcome
 * @param {PackedEntry} before
 * @param {Partial<PackedEntry>} changes
 * @returns {Placing}
 */
function changed(outcome, before, changes) {
  const entry = { ...before, ...changes };
  return { outcome, before, entry: standingFor(entry, [entry.deck.id]) };
}

/**
 * @param {PackedEntry[]} family
 * @param {Given} given
 * @returns {Placing}
 */
const added = (family, given) => ({
  outcome: family.length > 0 ? "beside" : "added",
  entry: { versions: [given.deck.id], received: given.deck.revised, ...given },
});

/**
 * A deck that came by link or file. It replaces only an older one that came the same way.
 * @param {PackedEntry[]} family
 * @param {PackedDeck} deck
 * @returns {Placing}
 */
export function placeReceived(family, deck) {
  const follower = family.find(({ isOwn }) => !isOwn);
  const known = entryOf(family, deck.id);
  if (known?.isOwn) return changed("known", known, {});
  if (follower && deck.revised > follower.received) {
    const outcome = follower.deck.id === deck.id ? "known" : "updated";
    return changed(outcome, follower, { deck, received: deck.revised, list: undefined });
  }
  const later =
    known?.deck.id === deck.id ? known : family.find(({ received }) => received >= deck.revised);
  if (later) return changed("known", later, standingFor(later, [deck.id]));
  return added(family, { deck, isOwn: false });
}

/** Tells apart lists that make the same cards. @param {PackedEntry["list"]} list */
export const listMark = (list) => fingerprint(list?.text ?? "");

/**
 * A deck that the person has saved. It replaces only the version and the list that they began from, so
 * that what another tab or a link has put there meanwhile stays.
 * @param {PackedEntry[]} family
 * @param {Given} saved
 * @param {{ id: string, listMark?: string }} [base] What was edited.
 * @returns {Placing}
 */
export function placeSaved(family, saved, base) {
  const { deck, list, isOwn } = saved;
  const twin = family.find((entry) => entry.deck.id === deck.id);
  const replaced = family.find((entry) =>
    base
      ? entry.deck.id === base.id && [undefined, listMark(entry.list)].includes(base.listMark)
      : !entry.isOwn && entry.received <= deck.revised && entry === (twin ?? entry),
  );
  if (replaced && replaced.deck.id !== deck.id) {
    const received = base ? replaced.received : deck.revised;
    return changed("updated", replaced, { deck, list, received, isOwn: isOwn || replaced.isOwn });
  }
  const same = replaced ?? twin;
  if (!same) return added(family, saved);
  const typed = same === replaced ? list : (same.list ?? list);
  return changed("known", same, isOwn ? { isOwn, list: typed } : {});
}

/**
 * @param {PackedEntry} entry
 * @param {PackedEntry} other
 */
const succeeds = (entry, other) =>
  entry.deck.revised > other.deck.revised &&
  (entry.versions.includes(other.deck.id) || !(entry.isOwn || other.isOwn));

/**
 * Two devices' copies of a family. A version gives way to one that was made from it, and edits that
 * went different ways are both kept.
 * @param {Family} older
 * @param {Family} newer
 * @returns {Family}
 */
export function mergeFamilies(older, newer) {
  /** @type {Map<string, PackedEntry>} */
  const byId = new Map();
  for (const entry of [...older.entries, ...newer.entries]) {
    const same = byId.get(entry.deck.id) ?? entry;
    const both = { ...entry, isOwn: entry.isOwn || same.isOwn, list: entry.list ?? same.list };
    byId.set(entry.deck.id, standingFor(both, same.versions));
  }
  /** @type {(one: Family, other: Family) => PackedEntry[]} */
  const onlyIn = (one, other) =>
    one.entries.filter(({ deck }) => !other.entries.some((entry) => entry.deck.id === deck.id));
  const [ours, theirs] = [onlyIn(older, newer), onlyIn(newer, older)];
  for (const entry of [...ours, ...theirs]) {
    const heir = (ours.includes(entry) ? theirs : ours).find((other) => succeeds(other, entry));
    const kept = heir && byId.get(heir.deck.id);
    if (!kept) continue;
    byId.delete(entry.deck.id);
    byId.set(kept.deck.id, standingFor(kept, entry.versions));
  }
  return familyOf(newer.lineage, [...byId.values()]) ?? newer;
}
