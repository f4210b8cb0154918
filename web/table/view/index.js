// What features may use of the table's drawing.

// A feature may number the cards in the middle of a game.
import "./variant-style.js";

export { announce } from "./announcer.js";
export { plainFaces, playingCardName } from "./plain-faces.js";
export { seatElement } from "./seat.js";
export { switchSound } from "./sound.js";
export { refit } from "./text-space.js";
export { isOwnersGame } from "./variants.js";
