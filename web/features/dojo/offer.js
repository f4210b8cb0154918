// The toolbar's way to the computer. It is in the page's first part.

// biome-ignore lint/style/noRestrictedImports: table/index.js would bring the whole table's dressing along
import { isOwnersGame } from "../../table/view/kinds.js";
import { words } from "../../words/language.js";

/** @type {Required<import("../../table/table.js").Feature>["offer"]} */
export function wayToDojo(table) {
  if (!isOwnersGame(table.game.view)) return undefined;
  const take = () => table.open("dojo", { play: true });
  return { label: words.toolbar.computer, attribute: "data-dojo-play", take, order: 5 };
}
