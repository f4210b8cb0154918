import { otherLanguage, words } from "../words/language.js";
import { byId, fill, html, setAttributes, setText } from "./dom.js";

/** @typedef {"reset" | "offer" | "other-mode" | "language" | "menu" | "step-back" | "step-on" | "step-out"} Control */

/** @param {Record<Control, () => void>} actions */
export function wireToolbar(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => action());
  }
}

/**
 * @param {object} state
 * @param {"resume" | "review" | null} state.offer
 * @param {"duel" | "time-attack"} state.otherMode
 * @param {{ isFirst: boolean, isLast: boolean } | null} state.stepping
 */
export function drawToolbar({ offer, otherMode, stepping }) {
  const { toolbar } = words;
  setText(byId("title"), words.title);
  setText(byId("reset"), toolbar.reset);
  setText(byId("offer"), offer ? toolbar[offer] : "");
  const [head, tail] = toolbar.modes[otherMode];
  if (byId("other-mode").textContent !== head + tail)
    fill(byId("other-mode"), head, html("wbr"), tail);
  setText(byId("language"), words.otherLanguage);

  byId("offer").hidden = !offer || !!stepping;
  byId("other-mode").hidden = !!stepping;
  byId("stepper").hidden = !stepping;
  setAttributes(byId("language"), { lang: otherLanguage() });
  setAttributes(byId("menu"), { "aria-label": toolbar.menu });
  setAttributes(byId("step-back"), {
    "aria-label": toolbar.back,
    "aria-disabled": stepping?.isFirst,
  });
  setAttributes(byId("step-on"), { "aria-label": toolbar.on, "aria-disabled": stepping?.isLast });
  setAttributes(byId("step-out"), { "aria-label": toolbar.out });
}
