// What features may use of the table's drawing.
export { announce } from "./announcer.js";
export {
  BACKS,
  CLOTHS,
  chooseCardLook,
  chooseLook,
  currentCardLook,
  currentLook,
  hasRealCards,
  lendLook,
} from "./dressing/looks.js";
export { isOwnersDuel, isOwnersGame } from "./kinds.js";
export { seatElement } from "./seat.js";
export { switchSound } from "./sound.js";
export { refit } from "./text-space.js";
export { facesOn, loadDressing } from "./variants.js";
