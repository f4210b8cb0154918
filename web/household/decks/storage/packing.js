// A deck is stored without its photos, so that another version of it costs only its words.
import { isText } from "../deck.js";
import { fingerprint } from "../fingerprint.js";
import { deckPhotos, keyOfPhoto } from "./collections.js";

/** @import { Deck, Row } from "../deck.js" */
/** @import { PackedDeck, Photo } from "./stored.js" */

/**
 * @param {Deck} deck
 * @returns {{ packed: PackedDeck, photos: Photo[] }}
 */
export function pack(deck) {
  /** @type {Map<string, Photo>} */
  const photos = new Map();
  /** @param {string} photo */
  function setApart(photo) {
    const known = photos.get(photo) ?? { lineage: deck.lineage, id: fingerprint(photo), photo };
    photos.set(photo, known);
    return { photoId: known.id };
  }
  const rows = deck.rows.map((row) =>
    row.map((side) => (isText(side) ? side : setApart(side.photo))),
  );
  return { packed: { ...deck, rows }, photos: [...photos.values()] };
}

/** Resolves to whether all are stored yet. @param {Photo[]} photos */
export async function keepPhotos(photos) {
  const writes = photos.map((photo) =>
    deckPhotos.update(keyOfPhoto(photo), (stored) => stored ?? photo),
  );
  return (await Promise.all(writes)).every(Boolean);
}

/**
 * A photo that storage never took leaves a card that says so, and the rest of its deck plays.
 * @param {PackedDeck} packed
 * @returns {Promise<Deck>}
 */
export async function unpack(packed) {
  const hasPhotos = packed.rows.some((row) => row.some((side) => typeof side !== "string"));
  const stored = hasPhotos ? await deckPhotos.all(`${packed.lineage}/`) : [];
  const photos = new Map(stored.map(({ id, photo }) => [id, { photo }]));
  const rows = packed.rows.map((row, index) =>
    row.map((side) =>
      typeof side === "string" ? side : (photos.get(side.photoId) ?? `📷? ${index + 1}`),
    ),
  );
  return { ...packed, rows: /** @type {Row[]} */ (rows) };
}
