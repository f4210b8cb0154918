import { switchLanguage } from "../controls.js";
import { showLook } from "../play/full-kit.js";
import { html } from "../screen/dom.js";
import { switchSound } from "../screen/sound.js";
import { chosenLook, soundOn } from "../storage/preferences.js";
import { language, words } from "../words/language.js";
import { switchButton } from "./parts.js";

/** @import { App } from "../app.js" */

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
  const switches = html(
    "div",
    { class: "switches" },
    switchButton(menu.sound, soundOn.get(), switchSound),
    switchButton(menu.classic, chosenLook.get() === "classic", (isOn) => switchLook(app, isOn)),
    hiragana,
  );
  return html("details", { class: "folded" }, html("summary", {}, menu.settings), switches);
}
