import { drawContent } from "../../ui/content.js";
import { byId, fill, node, setAttributes, setText } from "../../ui/dom.js";
import { otherLanguage, words } from "../../words/language.js";
import { isOwnersGame } from "./kinds.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Offer } from "../table.js" */

/** @param {View} view */
export const otherModeOf = (view) => (view.setup.mode === "duel" ? "time-attack" : "duel");

/** @param {HTMLElement} button @param {string[]} halves Of its label, which may break only between them. */
function setHalves(button, [head, tail]) {
  if (button.textContent !== head + tail) fill(button, head, node("wbr"), tail);
}

/** What each place shows. @type {WeakMap<Element, Offer>} */
const shown = new WeakMap();

/** @param {HTMLElement} place @param {Offer} [offer] */
function drawOffer(place, offer = { label: "", take() {} }) {
  place.onclick = () => offer.take();
  const last = shown.get(place);
  shown.set(place, offer);
  if (last?.label === offer.label && last.picture === offer.picture) return;
  for (const name in place.dataset) delete place.dataset[name];
  if (offer.attribute) place.setAttribute(offer.attribute, "");
  setAttributes(place, { "aria-label": offer.picture ? offer.label : false });
  if (!offer.picture) return fill(place, offer.label);
  const frame = node("span");
  drawContent(offer.picture, frame);
  fill(place, frame);
}

/**
 * @param {View} view
 * @param {Offer[]} offers For the buttons beside the reset button.
 * @param {boolean} hasLanguage
 */
export function drawToolbar(view, offers, hasLanguage) {
  const { toolbar } = words;
  const otherMode = byId("other-mode");
  const language = byId("language");
  setText(byId("title"), words.title);
  setHalves(byId("reset"), toolbar.reset);
  drawOffer(byId("offer"), offers[0]);
  drawOffer(byId("second-offer"), offers[1]);
  setHalves(otherMode, toolbar.modes[otherModeOf(view)]);
  setAttributes(otherMode, { hidden: !isOwnersGame(view) && "" });
  setText(language, words.otherLanguage);
  setAttributes(language, { lang: otherLanguage(), hidden: !hasLanguage && "" });
  setText(byId("menu-word"), toolbar.menu);
}
