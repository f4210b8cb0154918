// Where each child has put her stickers.
import { isText, shaped } from "../platform/shapes.js";
import { LocalCollection, ownedByPerson } from "./store/index.js";

/** In hundredths of the scene's width and height. @typedef {[x: number, y: number]} Spot */

/** @param {unknown} spot */
const isSpot = (spot) => Array.isArray(spot) && spot.length === 2 && spot.every(Number.isFinite);

/** @type {LocalCollection<{ person: string, spots: Record<string, Spot> }>} */
export const stickerScenes = new LocalCollection({
  name: "sticker-scene",
  keyOf: ({ person }) => person,
  isValid: shaped({
    person: isText,
    spots: (spots) => shaped({})(spots) && Object.values(spots).every(isSpot),
  }),
  merge: (older, newer) => ({ ...newer, spots: { ...older.spots, ...newer.spots } }),
  withPeople: ownedByPerson,
});
