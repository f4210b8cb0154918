// The page's second part: everything beyond the duel and the time attack. The first part reaches
// these through boot/second-part.js.
import "./words/topics.js";
import { addStyles } from "./screen/dom.js";
import { styleModals } from "./screen/modal.js";
import styles from "./styles/dialogs/index.css?inline";

export { deckOfLink } from "./decks/index.js";
export { playDaily } from "./dialogs/calendar.js";
export { openEditor } from "./dialogs/decks/editor.js";
export { openMenu } from "./dialogs/menu.js";
export { resultExtras } from "./dialogs/result-extras.js";
export { shareGame } from "./dialogs/share.js";
export { kitFor, showLook } from "./play/full-kit.js";
export { archive } from "./play/records.js";
export { checkRace } from "./race/link.js";
export { openReview } from "./review/open.js";

styleModals();
addStyles(styles);
