// Everybody on this device: to add, rename, merge or remove, and to see how each has played.
import { words } from "../../words/language.js";

/** @import { Hooks } from "../../table/index.js" */

export const open = async () => (await import("./everybody.js")).openEverybody();

export { open as openLink };

/** @type {Hooks["menu"]} */
export const menu = () => [{ group: "own", order: 2, title: words.people.title, take: open }];
