import { html } from "lit-html";
import { soundOn } from "../../platform/preferences.js";
import { switchSound } from "../../table/index.js";
import { switchButton } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { language, words } from "../../words/language.js";
import { settings as deckSettings } from "../decks/index.js";
import { settings as lookSettings } from "../looks/index.js";

/**
 * The remembered switches.
 * @param {import("../../table/index.js").Table} table
 */
export function openSettings(table) {
  /** @param {boolean} isOn */
  function setSound(isOn) {
    switchSound(isOn);
    screen.redraw();
  }
  const redraw = () => screen.redraw();
  const screen = openScreen({
    kind: "settings",
    title: () => words.menu.settings,
    content: () => html`<div class="menu-switches">
      ${switchButton(words.menu.sound, soundOn.get(), setSound)}
      ${deckSettings(table, redraw)}
      ${lookSettings(table, redraw)}
      ${switchButton(words.menu.hiragana, language === "ja-Hira", (isOn) => table.switchLanguage(isOn ? "ja-Hira" : "ja"))}
    </div>`,
  });
}
