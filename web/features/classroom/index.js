// Work that a teacher sets and a class hands in. The menu and every result load this file, so the
// rest, with its ciphers, waits until it is used.
import { has } from "../../platform/store.js";
import { path, person, scene } from "../../ui/art.js";
import { entry } from "../../ui/controls.js";
import { words } from "../../words/language.js";

/** @import { Hooks, Table } from "../../table/index.js" */

/** @type {typeof import("./open.js") | undefined} */
let ways;
const loadWays = async () => (ways ??= await import("./open.js"));

/** @type {Hooks["start"]} */
export async function start() {
  if (has("handIns")) (await import("./pupil/couriers.js")).sendAllWaiting();
}

/** @type {Hooks["open"]} */
export const open = async (table) => (await loadWays()).showClasses(table);

/** @type {Hooks["openLink"]} */
export const openLink = async (table, address) => (await loadWays()).openAddress(table, address);

/** Only those ways deal its games. @type {Hooks["host"]} */
export const host = (table, activity) => ways?.host(table, activity) ?? {};

/** The address is then the pupils' link, and `openLink` goes on with the work. @type {Hooks["reopen"]} */
export const reopen = () => {};

/** @param {Table} table @param {import("../../household/decks/index.js").Deck} deck */
export const handOutActions = (table, deck) =>
  entry(words.classroom.setWork, words.classroom.setWorkDetail, async () =>
    (await import("./teacher/set-work.js")).setWork(table, deck),
  );

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  {
    group: "learn",
    order: 3,
    title: words.classroom.title,
    art: scene(
      path("paper", "M22 4h46v26H22z"),
      path("ink", "m37 15 6 6 11-12"),
      ...[1, 2, 3].map((seat) => person(seat, 26 * seat - 7, 0.62)),
    ),
    take: () => open(table),
  },
];
