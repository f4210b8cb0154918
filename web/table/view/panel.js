// A card laid over the table, for what needs an answer but should not shut the rest of the page out.
import { byId, fill } from "../../ui/dom.js";
import { styleModals } from "../../ui/modal.js";

/** @typedef {() => import("../../ui/dom.js").Child[]} Content */

const panel = byId("panel");
/** @type {Content | null} */
let shown = null;

export const redrawPanel = () => fill(panel, ...(shown?.() ?? []));

/** @param {Content | null} content Asked again when the language changes. Null hides the panel. */
export function showPanel(content) {
  if (content) styleModals();
  shown = content;
  redrawPanel();
}
