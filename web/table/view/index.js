// What features may use of the table's drawing.
export { announce } from "./announcer.js";
export { redrawPanel, showPanel } from "./panel.js";
export { plainFaces, playingCardName } from "./plain-faces.js";
export { refit } from "./room.js";
export { seatElement } from "./seat.js";
export { switchSound } from "./sound.js";
export { isOwnersGame } from "./variants.js";
