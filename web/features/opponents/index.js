// One person against a computer, in two taps from the menu.
import { svg } from "lit-html";
import { person, scene } from "../../ui/art.js";
import { words } from "../../words/language.js";
import { robot } from "../characters/index.js";
import { openOpponents } from "./screen.js";

export const open = openOpponents;

/** @type {import("../../table/index.js").Hooks["menu"]} */
export const menu = (table) => [
  {
    group: "play",
    order: 2,
    title: words.opponents.title,
    detail: words.opponents.tileDetail,
    art: scene(
      person(1, 24, 1.05),
      svg`<svg data-seat="2" x="44" y="7" width="42" height="42">${robot("normal")}</svg>`,
    ),
    take: () => openOpponents(table),
  },
];
