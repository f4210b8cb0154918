// Choosing who plays, with which cards and by what rules.
import { person, scene } from "../../ui/art.js";
import { words } from "../../words/language.js";
import { sitDown } from "./sit-down.js";

export { chooseGame } from "./choose-game.js";

/** Its subject is a sitting to start from. */
export const open = sitDown;

/** @type {import("../../table/index.js").Hooks["menu"]} */
export const menu = (table) => [
  {
    group: "together",
    order: 1,
    title: words.setup.tile,
    detail: words.setup.tileDetail,
    art: scene(person(1, 14, 0.9), person(2, 36, 0.65), person(3, 55, 0.75), person(4, 76, 0.95)),
    take: () => sitDown(table),
  },
];
