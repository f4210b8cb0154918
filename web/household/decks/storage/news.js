import { listen } from "../../store/news.js";

/** The name of the library's collection. */
export const LIBRARY = "decks";

/** In this tab or another. Returns what stops it. @param {() => unknown} listener */
export const onLibraryChange = (listener) => listen(LIBRARY, () => listener());
