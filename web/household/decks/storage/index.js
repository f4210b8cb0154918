// Stored decks, for those who change the library. Anyone else needs only ../index.js.
export { deckDrafts } from "./collections.js";
export { findCopy, keepCopy } from "./copies.js";
export { listMark } from "./family.js";
export { currentOf, libraryEntries, receiveInLibrary, saveToLibrary } from "./library.js";
