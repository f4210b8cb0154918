// All that is stored of decks.
import { Collection } from "../../store/index.js";
import { isFamily, isKeptDraft, isPackedDeck, isPhoto } from "./checks.js";
import { mergeFamilies } from "./family.js";
import { versionsInUse } from "./in-use.js";
import { LIBRARY } from "./news.js";

/** @import { Family, KeptDraft, PackedDeck, Photo } from "./stored.js" */

/** Copies of decks that are neither in the library nor in any stored game. */
const SPARE_COPIES = 20;

/** @type {Collection<Family>} */
export const library = new Collection({
  name: LIBRARY,
  keyOf: ({ lineage }) => lineage,
  isValid: isFamily,
  merge: mergeFamilies,
  deckOf: ({ lineage }) => lineage,
  indexOf: ({ entries }) => entries.flatMap(({ versions }) => versions),
  worth: 25,
});

/**
 * The library's decks get edited, so each version that is dealt has a copy, for Continue and the review.
 * @type {Collection<PackedDeck>}
 */
export const deckCopies = new Collection({
  name: "deck-copies",
  keyOf: ({ id, lineage }) => `${id}/${lineage}`,
  isValid: isPackedDeck,
  deckOf: ({ lineage }) => lineage,
  async surplus(copies) {
    const [needed, current] = await Promise.all([versionsInUse(), currentVersions()]);
    for (const { id } of current) needed.add(id);
    const lineages = new Set(current.map(({ lineage }) => lineage));
    const unneeded = copies.filter(({ id }) => !needed.has(id));
    const spare = unneeded
      .filter((copy) => !lineages.has(copy.lineage) && lineages.add(copy.lineage))
      .slice(0, SPARE_COPIES);
    return unneeded.filter((copy) => !spare.includes(copy));
  },
});

/** @param {Pick<Photo, "lineage" | "id">} photo */
export const keyOfPhoto = ({ lineage, id }) => `${lineage}/${id}`;

/** @type {Collection<Photo>} */
export const deckPhotos = new Collection({
  name: "deck-photos",
  keyOf: (/** @type {Photo} */ photo) => keyOfPhoto(photo),
  isValid: isPhoto,
  deckOf: ({ lineage }) => lineage,
  surplus: unusedPhotos,
});

/** Each holds its own photos. @type {Collection<KeptDraft>} */
export const deckDrafts = new Collection({
  name: "deck-drafts",
  keyOf: ({ key }) => key,
  isValid: isKeptDraft,
  deckOf: ({ draft }) => draft.lineage,
  worth: 5,
});

const currentVersions = async () =>
  (await library.all()).flatMap(({ entries }) => entries.map(({ deck }) => deck));

/** @param {Photo[]} photos */
export async function unusedPhotos(photos) {
  const decks = await Promise.all([currentVersions(), deckCopies.all()]);
  const shown = new Set();
  for (const { lineage, rows } of decks.flat()) {
    for (const side of rows.flat()) {
      if (typeof side !== "string") shown.add(keyOfPhoto({ lineage, id: side.photoId }));
    }
  }
  return photos.filter((photo) => !shown.has(keyOfPhoto(photo)));
}
