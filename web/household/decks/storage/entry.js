// What the library holds of a deck, and what a save or a link makes of that.
import { fingerprint } from "../fingerprint.js";

/** @import { Deck } from "../deck.js" */

/**
 * @typedef {object} Entry
 * @property {string} id Its deck's lineage, with a "+" for each rival that was there before it.
 * @property {number} at When it last changed.
 * @property {Deck} deck The current version.
 * @property {string[]} versions The ids of all that this stands for, the current one too.
 * @property {boolean} isOwn The person made or changed it, so no link may replace it.
 * @property {number} received The `revised` of the version that it began as or last took from a link.
 * @property {import("../list.js").List} [list] As it was typed, with what is not on the cards.
 */

/**
 * "beside" is a rival: a version that could not take the place of the one in the library.
 * @typedef {{ outcome: "added" | "updated" | "beside" | "known", entry: Entry }} Placing
 */

/**
 * An entry from before there were lineages was under its deck's id, and nothing says who made it.
 * @param {Pick<Entry, "id" | "at" | "deck"> & Partial<Entry>} stored
 * @returns {Entry}
 */
export function upgraded(stored) {
  const { id, deck, versions } = stored;
  if (versions) return /** @type {Entry} */ (stored);
  const first = { ...deck, lineage: id, revised: 0 };
  return { ...stored, deck: first, versions: [id], isOwn: true, received: 0 };
}

/**
 * @param {Entry[]} entries
 * @param {Deck} deck
 */
const familyOf = (entries, { lineage }) => entries.filter(({ deck }) => deck.lineage === lineage);

/**
 * The entry that holds a version or a later one in its place.
 * @param {Entry[]} entries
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
 * @param {Entry} entry
 * @param {string} id
 */
const standingFor = (entry, id) => ({ ...entry, versions: [...new Set([...entry.versions, id])] });

/**
 * @param {Entry} entry
 * @param {Pick<Entry, "deck"> & Partial<Entry>} changes
 * @returns {Placing}
 */
const updated = (entry, changes) => ({
  outcome: "updated",
  entry: { ...standingFor(entry, changes.deck.id), at: Date.now(), ...changes },
});

/**
 * @param {Entry[]} entries
 * @param {Pick<Entry, "deck" | "isOwn" | "list">} given
 * @returns {Placing}
 */
function added(entries, given) {
  const { deck } = given;
  let id = deck.lineage;
  while (entries.some((entry) => entry.id === id)) id += "+";
  return {
    outcome: familyOf(entries, deck).length > 0 ? "beside" : "added",
    entry: { id, at: Date.now(), versions: [deck.id], received: deck.revised, ...given },
  };
}

/**
 * A deck that came by link or file. It replaces only an older one that came the same way.
 * @param {Entry[]} entries
 * @param {Deck} deck
 * @returns {Placing}
 */
export function placeReceived(entries, deck) {
  const family = familyOf(entries, deck);
  const follower = family.find(({ isOwn }) => !isOwn);
  const known = entryOf(entries, deck.id, deck.lineage);
  const isHeld = known?.isOwn && (family.includes(known) || known.deck.id === deck.id);
  if (known && isHeld) return { outcome: "known", entry: known };
  if (follower && deck.revised > follower.received) {
    const { entry } = updated(follower, { deck, received: deck.revised, list: undefined });
    return { outcome: follower.deck.id === deck.id ? "known" : "updated", entry };
  }
  const later =
    known?.deck.id === deck.id ? known : family.find(({ received }) => received >= deck.revised);
  if (later) return { outcome: "known", entry: standingFor(later, deck.id) };
  return added(entries, { deck, isOwn: false });
}

/** Tells apart lists that make the same cards. @param {Entry["list"]} list */
export const listMark = (list) => fingerprint(list?.text ?? "");

/**
 * A deck that the person has saved. It replaces only the version and the list that they began from, so
 * that what another tab or a link has put there meanwhile stays.
 * @param {Entry[]} entries
 * @param {Pick<Entry, "deck" | "isOwn" | "list">} saved
 * @param {{ id: string, listMark?: string }} [base] What was edited.
 * @returns {Placing}
 */
export function placeSaved(entries, saved, base) {
  const { deck, list, isOwn } = saved;
  const family = familyOf(entries, deck);
  const replaced = family.find((entry) =>
    base
      ? entry.deck.id === base.id && [undefined, listMark(entry.list)].includes(base.listMark)
      : !entry.isOwn && entry.received <= deck.revised,
  );
  if (replaced && replaced.deck.id !== deck.id) {
    const received = base ? replaced.received : deck.revised;
    return updated(replaced, { deck, list, received, isOwn: isOwn || replaced.isOwn });
  }
  const same = replaced ?? (base ? family : entries).find((entry) => entry.deck.id === deck.id);
  if (!same) return added(entries, saved);
  const typed = same === replaced ? list : (same.list ?? list);
  return { outcome: "known", entry: isOwn ? { ...same, isOwn, list: typed } : same };
}
