export { decks } from "./decks.js";
export { menu } from "./menu.js";
export { race } from "./race.js";
export { records } from "./records.js";
export { review } from "./review.js";
export { rules } from "./rules.js";
export { setup } from "./setup.js";
export { share } from "./share.js";
