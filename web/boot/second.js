// The page's second part: everything beyond the duel and the time attack. The first part reaches
// these through boot/second-part.js.
import "../words/topics.js";
import { addStyles } from "../ui/dom.js";
import { styleModals } from "../ui/modal.js";
import styles from "./second.css?inline";

export { playDaily } from "../features/daily/calendar.js";
export { kitFor, showLook } from "../features/decks/cards.js";
export { openEditor } from "../features/decks/editor/screen.js";
export { deckOfLink } from "../features/decks/index.js";
export { openMenu } from "../features/menu/screen.js";
export { checkRace } from "../features/race/link.js";
export { archive } from "../features/records/index.js";
export { resultExtras } from "../features/records/result-extras.js";
export { openReview } from "../features/review/index.js";
export { shareGame } from "../features/share/index.js";

styleModals();
addStyles(styles);
