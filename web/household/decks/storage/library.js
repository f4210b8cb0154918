// The decks that a person has. Each change is made to what is stored, so that tabs cannot undo each other.
import { isSame } from "../../store/rows.js";
import { library } from "./collections.js";
import { entryOf, familyOf, placeReceived, placeSaved } from "./family.js";
import { keepPhotos, pack, unpack } from "./packing.js";

/** @import { Deck } from "../deck.js" */
/** @import { Outcome, Placing } from "./family.js" */
/** @import { Entry, PackedDeck, PackedEntry } from "./stored.js" */

/** @typedef {{ before?: PackedEntry, entry?: PackedEntry }} Swap */

/**
 * @typedef {object} Placed
 * @property {Outcome} outcome
 * @property {Deck} deck What the library now has for it, if that has the same words.
 * @property {Entry["list"]} list
 * @property {boolean} isStored Until it is, it holds for this visit and is tried again.
 * @property {() => Promise<boolean>} undo It gives false if the deck has changed again since.
 */

/** @param {PackedEntry} entry @returns {Promise<Entry>} */
const unpacked = async (entry) => ({ ...entry, deck: await unpack(entry.deck) });

/**
 * @param {string} [lineage] To read only its entries.
 * @returns {Promise<Entry[]>} The one changed last comes first.
 */
export async function libraryEntries(lineage) {
  const families = lineage ? [await library.get(lineage)] : await library.all();
  return Promise.all(families.flatMap((family) => family?.entries ?? []).map(unpacked));
}

/** @param {string} id A version's. */
const holdersOf = async (id) => (await library.lookUp(id)).flatMap(({ entries }) => entries);

/**
 * What the library has in place of a version.
 * @param {string} id
 * @param {string} [lineage]
 */
export async function currentOf(id, lineage) {
  const entry = entryOf(await holdersOf(id), id, lineage);
  return entry && unpack(entry.deck);
}

/**
 * @template {Swap} T
 * @param {string} lineage
 * @param {(family: PackedEntry[]) => T} decide
 */
async function swap(lineage, decide) {
  let decided = decide([]);
  const isStored = await library.update(lineage, (family) => {
    const entries = family?.entries ?? [];
    // The last time that this is called is the one that is stored.
    decided = decide(entries);
    const { before, entry } = decided;
    if (isSame(before, entry)) return family;
    return familyOf(lineage, [
      ...entries.filter((one) => one !== before),
      ...(entry ? [entry] : []),
    ]);
  });
  return { ...decided, isStored };
}

/**
 * Puts one entry in another's place. Resolves to false if the library no longer has that one.
 * @param {string} lineage
 * @param {{ deck: { id: string }, list?: Entry["list"] } | undefined} current
 * @param {PackedEntry | undefined} entry
 */
export async function replaceEntry(lineage, current, entry) {
  const { isFound } = await swap(lineage, (family) => {
    const before = family.find(
      ({ deck, list }) => deck.id === current?.deck.id && list?.text === current.list?.text,
    );
    const isFound = current ? !!before : !family.some(({ deck }) => deck.id === entry?.deck.id);
    return isFound ? { isFound, before, entry } : { isFound };
  });
  return isFound;
}

/** The same words twice are one deck, whatever lineage they came with. @param {Deck} deck */
async function lineageFor({ id, lineage }) {
  const [family, holders] = await Promise.all([library.get(lineage), holdersOf(id)]);
  const twin = holders.find(({ deck }) => deck.id === id);
  return family || !twin ? lineage : twin.deck.lineage;
}

/**
 * @param {Deck} given
 * @param {(family: PackedEntry[], deck: PackedDeck) => Placing} choose
 * @returns {Promise<Placed>}
 */
async function place(given, choose) {
  // At worst the library gains a twin, which is better than losing the deck.
  const lineage = await lineageFor(given).catch(() => given.lineage);
  const { packed, photos } = pack({ ...given, lineage });
  const { outcome, before, entry, isStored } = await swap(lineage, (family) =>
    choose(family, packed),
  );
  const isTaken = entry.deck.id === given.id;
  const hasPhotos = await keepPhotos(isTaken ? photos : []);
  return {
    outcome,
    deck: isTaken ? { ...entry.deck, rows: given.rows } : given,
    list: entry.list,
    isStored: isStored && hasPhotos,
    undo: () => replaceEntry(lineage, entry, before),
  };
}

/** @param {Deck} deck One that came by link or file. */
export const receiveInLibrary = (deck) => place(deck, placeReceived);

/**
 * @param {Pick<Entry, "deck" | "isOwn" | "list">} saved
 * @param {Parameters<typeof placeSaved>[2]} [base]
 */
export const saveToLibrary = (saved, base) =>
  place(saved.deck, (family, deck) => placeSaved(family, { ...saved, deck }, base));
