// A card laid over the table, for what needs an answer but should not shut the rest of the page out.
import { drawContent } from "../../ui/content.js";
import { byId } from "../../ui/dom.js";

/** @import { Content } from "../../ui/screens.js" */

/** @type {(() => Content) | null} */
let shown = null;

export const hasPanel = () => shown !== null;

export function redrawPanel() {
  drawContent(shown?.(), byId("panel"));
}

/** @param {(() => Content) | null} content Asked again when the language changes. Null hides the panel. */
export function showPanel(content) {
  shown = content;
  redrawPanel();
}
