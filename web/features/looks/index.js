// Playing cards as a shop sells them, for those who switch them on.
import { chosenLook } from "../../platform/preferences.js";
import { plainFaces } from "../../table/index.js";
import { switchButton } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { classicFaces } from "./classic.js";
import "./classic.css";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Table } from "../../table/index.js" */

const isClassic = () => chosenLook.get() === "classic";

/** @param {Setup} setup */
export const cardsFor = async ({ faces }) =>
  faces === "cards" && isClassic() ? { faces: classicFaces } : undefined;

/**
 * @param {Table} table
 * @param {() => void} redraw
 */
export const settings = (table, redraw) =>
  switchButton(words.looks.classic, isClassic(), (isOn) => {
    chosenLook.set(isOn ? "classic" : "plain");
    document.documentElement.dataset.look = chosenLook.get();
    if (table.game.view.setup.faces === "cards")
      table.amend({ faces: isOn ? classicFaces : plainFaces });
    redraw();
  });
