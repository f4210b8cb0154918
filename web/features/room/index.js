// Rooms: one game on several devices, through a relay. Nothing connects until someone goes in.
import { path, person, scene } from "../../ui/art.js";
import { words } from "../../words/language.js";
import { lastRoom, namesIn } from "./storage.js";

/** @import { Hooks, MenuEntry, Table } from "../../table/index.js" */
/** @import { Invitation } from "./link.js" */

/** @type {typeof import("./door.js") | undefined} */
let door;
const openDoor = async () => (door ??= await import("./door.js"));

/**
 * @param {Table} table
 * @param {Invitation | { isNew: true }} [subject] With none, the room that this tab is in, or another.
 */
export async function open(table, subject) {
  const { hostOfGame, join, make, returnOrMake } = await openDoor();
  const here = hostOfGame(table.game.activity);
  if (subject && "secret" in subject) await join(table, subject);
  else if (subject) await make(table);
  else if (here?.visit.isOpen) here.openLobby();
  else await returnOrMake(table);
}

/** @type {Hooks["openLink"]} */
export const openLink = async (table, { fragment }) =>
  (await openDoor()).followLink(table, fragment);

/** @type {Hooks["host"]} */
export const host = (_, activity) => door?.hostOfGame(activity) ?? {};

/** @type {Hooks["offer"]} */
export function offer(table) {
  const invitation = door?.unanswered;
  return invitation ? { label: words.room.join, take: () => open(table, invitation) } : null;
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { title, hint, comeBack } = words.room;
  const waves = path("ink on-felt", "M35 19q10-8 20 0M39.5 26q5.5-4.5 11 0M45 33v.1");
  const art = scene(person(1, 17), waves, person(2, 73));
  /** @type {MenuEntry[]} */
  const entries = [
    { group: "together", order: 3, title, detail: hint, art, take: () => open(table) },
  ];
  const last = lastRoom(door?.hostOfGame(table.game.activity)?.visit.kept.secret);
  if (last) {
    entries.push({
      group: "resume",
      order: 3,
      title: comeBack,
      detail: namesIn(last).join(words.comma),
      take: () => open(table, last),
    });
  }
  return entries;
}
