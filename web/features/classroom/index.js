// Work that a teacher sets and a class hands in. The menu and every result load this file, so the
// rest, with its ciphers, waits until it is used.
import { homework, isWaiting, notices, tasks } from "../../household/classes/index.js";
import { path, person, scene } from "../../ui/art.js";
import { entry } from "../../ui/controls.js";
import { words } from "../../words/language.js";

/** @import { Hooks, Kind, Table } from "../../table/index.js" */

/** After the first turn of the game that the page opened with. */
const POST_AFTER_MS = 2000;

/** They come with the ways in, since nothing else deals their games. @type {Record<string, Kind>} */
export const kinds = {};

async function ways() {
  const loaded = await import("./open.js");
  Object.assign(kinds, loaded.kinds);
  return loaded;
}

async function postWhatWaits() {
  const posted = new Set(tasks.all().flatMap(({ id, terms }) => (terms.relay ? id : [])));
  if (homework.all().some((work) => posted.has(work.task) && isWaiting(work)))
    (await import("./pupil/couriers.js")).sendAllWaiting();
  if (notices.all().length > 0) (await import("./gradebook/post.js")).deliverWaitingNotices();
}

/** @type {Hooks["start"]} */
export const start = () => void setTimeout(postWhatWaits, POST_AFTER_MS);

/** @param {Table} table @param {import("./open.js").Subject} [subject] */
export const open = async (table, subject) => (await ways()).openSubject(table, subject);

/** @type {Hooks["openLink"]} */
export const openLink = async (table, address) => (await ways()).openAddress(table, address);

/** @type {Hooks["deckActions"]} */
export function deckActions(table, deck, place) {
  if (place !== "send") return undefined;
  const set = async () => (await import("./teacher/set-work.js")).setWork(table, deck);
  return entry(words.classroom.setWork, words.classroom.setWorkDetail, set);
}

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
