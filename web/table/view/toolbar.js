import { byId, fill, node, setAttributes, setText } from "../../ui/dom.js";
import { otherLanguage, words } from "../../words/language.js";

/** @import { View } from "../../engine/engine.js" */

/** @param {View} view */
export const otherModeOf = (view) => (view.setup.mode === "duel" ? "time-attack" : "duel");

/**
 * @param {View} view
 * @param {import("../table.js").Offer[]} offers For the buttons beside the reset button.
 */
export function drawToolbar(view, offers) {
  const { toolbar } = words;
  setText(byId("title"), words.title);
  setText(byId("reset"), toolbar.reset);
  for (const [index, id] of ["offer", "second-offer"].entries()) {
    setText(byId(id), offers[index]?.label ?? "");
    byId(id).onclick = () => offers[index]?.take();
  }
  byId("reset").parentElement?.classList.toggle("two-offers", offers.length > 1);
  const [head, tail] = toolbar.modes[otherModeOf(view)];
  if (byId("other-mode").textContent !== head + tail) {
    fill(byId("other-mode"), head, node("wbr"), tail);
  }
  setText(byId("language"), words.otherLanguage);
  setAttributes(byId("language"), { lang: otherLanguage() });
  setText(byId("menu-word"), toolbar.menu);
}
