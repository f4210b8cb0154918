// The topics that a deck's first card waits for.
export { builtIn } from "./built-in.js";
export { decks } from "./decks.js";
