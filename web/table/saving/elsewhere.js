import { html } from "lit-html";
import { button } from "../../ui/controls.js";
import "../../ui/screens.js";
import { words } from "../../words/language.js";
import { showPanel } from "../view/panel.js";

/** Says that another tab has the game. @param {() => unknown} takeBack */
export const sayElsewhere = (takeBack) =>
  showPanel(
    () =>
      html`<p role="alert">${words.saving.elsewhere}</p><div class="choices">${button(words.saving.takeBack, takeBack, "primary")}</div>`,
  );
