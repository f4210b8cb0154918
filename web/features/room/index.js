// Rooms: one series of games on several devices, through a relay. Nothing connects until someone goes in.
import { givenName, isAnimal } from "../../household/people.js";
import { isLivedIn, keptRooms } from "../../household/rooms/index.js";
import { chosenRelay } from "../../platform/relay-address.js";
import { closeScreens } from "../../ui/screens.js";
import { words } from "../../words/language.js";

/** @import { Hooks, Table } from "../../table/index.js" */
/** @import { Invitation } from "./link.js" */

const OFFERED_FOR_MS = 24 * 3600 * 1000;

/** @type {typeof import("./door.js") | undefined} */
let door;
const openDoor = async () => (door ??= await import("./door.js"));

/** Whoever was a guest makes the next room on the same relay. */
const roomRelay = () => chosenRelay() ?? keptRooms.all().at(0)?.relay;

/**
 * @param {Table} table
 * @param {Invitation | { relay?: string }} [subject] A room to go into, or where to make one.
 */
export async function open(table, subject = {}) {
  const { join, make, current } = await openDoor();
  if ("secret" in subject) {
    const isThere = current?.visit.isOpen && current.visit.kept.secret === subject.secret;
    return isThere ? current.openLobby() : join(table, subject);
  }
  const relay = subject.relay ?? roomRelay();
  return relay ? make(table, relay) : table.open("call", "ways");
}

/** @type {Hooks["openLink"]} */
export function openLink(table, { fragment }) {
  const isInvitation = fragment.get("room") || fragment.has("relay");
  // Making one may ask who is playing, for which the page's opening does not wait.
  return isInvitation
    ? openDoor().then(({ followLink }) => followLink(table, fragment))
    : void open(table);
}

/** @type {Hooks["kinds"]} */
export const kinds = { room: { isShared: true, host: () => door?.current ?? {} } };

/** @type {Hooks["offer"]} */
export function offer(table) {
  const { unanswered, current } = door ?? {};
  if (unanswered) return { label: words.room.join, take: () => open(table, unanswered), order: 0 };
  const kept = keptRooms.get(current?.visit.kept.secret ?? "");
  if (!kept || kept.left.length > 0 || !isLivedIn(kept) || table.game.series?.kind === "room")
    return null;
  return { label: words.room.back, take: () => open(table, kept), order: 0 };
}

/** A result covers the toolbar, and so what the room has to offer there. @type {Hooks["ending"]} */
export function ending({ game }) {
  const offered = game.series?.kind === "room" && door?.current?.offer();
  if (!offered) return undefined;
  const take = () => {
    closeScreens();
    offered.take();
  };
  return { main: { ...offered, take } };
}

/** To the last room with anyone or anything in it. @param {Table} table */
function waysBack(table) {
  const last = keptRooms.all().find(isLivedIn);
  if (!last?.room || Math.abs(Date.now() - last.at) > OFFERED_FOR_MS) return [];
  const names = last.room.people.flatMap(({ name, animal, device }) =>
    device ? givenName({ name, animal: isAnimal(animal) ? animal : null }) : [],
  );
  const detail = names.join(words.comma);
  return [{ title: words.room.comeBack, detail, take: () => open(table, last) }];
}

/** Back to the last room, and into a new one if there is a relay. @param {Table} table */
export function roomWays(table) {
  const making = { title: words.room.make, detail: words.room.makeDetail, take: () => open(table) };
  return [...waysBack(table), ...(roomRelay() ? [making] : [])];
}

/** @type {Hooks["menu"]} */
export const menu = (table) =>
  table.game.series?.kind === "room"
    ? []
    : waysBack(table).map((way) => ({ ...way, group: "resume", order: 3 }));
