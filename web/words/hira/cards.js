export { builtIn } from "./built-in.js";
export { decks } from "./decks.js";
