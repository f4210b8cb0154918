// Decks as this device knows them: what a deck is, where it is kept, and how it travels.

/** @typedef {import("./deck.js").Deck} Deck */
/** @typedef {import("./deck.js").Row} Row */
/** @typedef {import("./deck.js").Side} Side */
/** @typedef {import("./json.js").DeckError} DeckError */
/** @typedef {import("./list.js").List} List */
/** @typedef {import("./list.js").Reading} Reading */
/** @typedef {import("./storage/family.js").Outcome} Outcome */
/** @typedef {import("./storage/library.js").Placed} Placed */
/** @typedef {import("./storage/stored.js").Draft} Draft */
/** @typedef {import("./storage/stored.js").Entry} Entry */
/** @typedef {import("./storage/stored.js").KeptDraft} KeptDraft */
/** @typedef {import("./storage/stored.js").Origin} Origin */

export {
  BUILT_IN_GROUPS,
  builtInTitle,
  isBuiltIn,
  loadBuiltIn,
  spokenAs,
} from "./built-in/index.js";
export { pictureNamed, pictureOf } from "./built-in/pictures.js";
export { pictureFor } from "./built-in/school.js";
export {
  clipped,
  countPhotos,
  hasWords,
  isText,
  isTooLong,
  makeDeck,
  newLineage,
  partOf,
  sharedSides,
  shortRow,
  sidesOf,
  tidy,
  versionOf,
} from "./deck.js";
export { readDeckFile, writeDeckFile } from "./deck-file.js";
export {
  addDeck,
  deckOf,
  findDeck,
  keepDeck,
  libraryDecks,
  newestOf,
  receiveDeck,
} from "./find.js";
export { fingerprint } from "./fingerprint.js";
export { queryWith, sizedFor, withNewestDeck } from "./games.js";
export { deckFromJson, deckToJson } from "./json.js";
export { LIMITS } from "./limits.js";
export { deckOfLink, linkToDeck, payloadOf } from "./links.js";
export { isWord, languageName, pictureName, sideName, titleOf } from "./names.js";
export { pairsThatFit, READABLE, READABLE_WITH_RUBY } from "./pairs-that-fit.js";
export { keyOfRow, rowKeys, sensesOf, sidesBySense } from "./rows.js";
export { rubyParts, withReadings } from "./ruby.js";
export { onLibraryChange } from "./storage/news.js";
