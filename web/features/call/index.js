// Playing apart: a game on a video call, which connects to nothing, and the way to the other ways.
import { Engine } from "../../engine/index.js";
import { findDeck } from "../../household/decks/index.js";
import { path, person, scene } from "../../ui/art.js";
import { words } from "../../words/language.js";
import { callOn, forgetUnfinished } from "./call.js";
import { host } from "./host.js";

/** @import { Hooks, Table } from "../../table/index.js" */

const inviting = () => import("./inviting.js");
const joining = () => import("./joining.js");

/** Exactly the version in the link, since the other device knows no other. @param {import("./call.js").Call} call */
async function know({ asked }) {
  const { setup } = Engine.check(asked.query);
  if (setup?.faces !== "deck") return {};
  const deck = await findDeck(setup.deck);
  return deck ? { deck } : () => words.decks.missing;
}

/** @type {Hooks["kinds"]} */
export const kinds = {
  call: { know, host, counted: (table) => void forgetUnfinished(table), goesOnByItself: true },
};

/**
 * @param {Table} table
 * @param {unknown} [subject] "ways" is every way to play apart. With none, the link for the table.
 */
export async function open(table, subject) {
  if (subject === "ways") return (await inviting()).openWays(table);
  const call = callOn(table);
  return call
    ? (await joining()).openOutOfStep(table, call)
    : (await inviting()).openInvitation(table);
}

/** @type {Hooks["openLink"]} */
export async function openLink(table, address) {
  const { fragment } = address;
  const isLink = fragment.get("call") || fragment.has("game") || fragment.has("moves");
  return isLink ? (await joining()).followLink(table, address) : open(table);
}

/** At the end it leaves its place to もう一回. @type {Hooks["offer"]} */
export function offer(table) {
  if (!callOn(table) || table.game.view.over) return undefined;
  return { label: words.call.outOfStep.offer, take: () => open(table), order: 1 };
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { title, hint } = words.room;
  const waves = path("ink on-felt", "M35 19q10-8 20 0M39.5 26q5.5-4.5 11 0M45 33v.1");
  const art = scene(person(1, 17), waves, person(2, 73));
  return [
    { group: "together", order: 3, title, detail: hint, art, take: () => open(table, "ways") },
  ];
}
