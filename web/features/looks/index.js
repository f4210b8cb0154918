// Playing cards as a shop sells them, for those who switch them on.
import { chosenLook } from "../../platform/preferences.js";
import { plainFaces } from "../../table/index.js";
import { switchButton } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { classicFaces } from "./classic.js";
import "./classic.css";

/** @import { Table } from "../../table/index.js" */

const isClassic = () => chosenLook.get() === "classic";

/** @param {Table} table */
function showLook(table) {
  const faces = isClassic() ? classicFaces : plainFaces;
  if (table.game.view.setup.faces === "cards" && table.game.faces !== faces) table.amend({ faces });
}

/** No game waits for this, so its first cards may be plain for a moment. @param {Table} table */
export function start(table) {
  table.on("dealt", () => showLook(table));
  showLook(table);
}

/**
 * @param {Table} table
 * @param {() => void} redraw
 */
export const settings = (table, redraw) =>
  switchButton(words.looks.classic, isClassic(), (isOn) => {
    chosenLook.set(isOn ? "classic" : "plain");
    document.documentElement.dataset.look = chosenLook.get();
    showLook(table);
    redraw();
  });
