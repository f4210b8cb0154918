import { words } from "../../words/language.js";

/** @import { Hooks, Table } from "../../table/index.js" */

/** @param {Table} table */
export const open = async (table) => (await import("./screen.js")).openRules(table);

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  { group: "more", order: 2, title: words.rules.title, take: () => open(table) },
];
