import { chosenLook, soundOn } from "../../platform/preferences.js";
import { switchLanguage } from "../../table/controls.js";
import { switchSound } from "../../table/view/sound.js";
import { switchButton } from "../../ui/controls.js";
import { node } from "../../ui/dom.js";
import { language, words } from "../../words/language.js";
import { showLook } from "../decks/cards.js";

/** @import { App } from "../../table/app.js" */

/**
 * @param {App} app
 * @param {boolean} isClassic
 */
function switchLook(app, isClassic) {
  chosenLook.set(isClassic ? "classic" : "plain");
  document.documentElement.dataset.look = chosenLook.get();
  showLook(app);
}

/**
 * The menu's remembered switches.
 * @param {App} app
 * @param {() => void} reworded Called when the language has changed.
 */
export function preferences(app, reworded) {
  const { menu } = words;
  const hiragana = switchButton(menu.hiragana, language === "ja-Hira", (isOn) => {
    switchLanguage(app, isOn ? "ja-Hira" : "ja");
    reworded();
  });
  const switches = node(
    "div",
    { class: "switches" },
    switchButton(menu.sound, soundOn.get(), switchSound),
    switchButton(menu.classic, chosenLook.get() === "classic", (isOn) => switchLook(app, isOn)),
    hiragana,
  );
  return node("details", { class: "folded" }, node("summary", {}, menu.settings), switches);
}
