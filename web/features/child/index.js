// A path for a child who cannot read: choose pictures, play, get a sticker, and go on.
import { html } from "lit-html";
import { people, shownName } from "../../household/people.js";
import { peopleIn } from "../../household/seats.js";
import { faceOf } from "../../household/who/index.js";
import { isOwnersGame } from "../../table/index.js";
import { card, person, scene, star } from "../../ui/art.js";
import { words } from "../../words/language.js";
import { tellOfChange } from "../sitting/index.js";
import { host } from "./host.js";
import { sticker } from "./parts.js";
import {
  children,
  know,
  rewardCompany,
  shortenPaths,
  stickerFor,
  stickerFrom,
  stickersOf,
} from "./path.js";
import { openThemes } from "./themes.js";
import "./child.css";

/** @import { Hooks, Table } from "../../table/index.js" */

const MOST_FACES = 3;

export { openThemes as open };

/** @type {Hooks["kinds"]} */
export const kinds = {
  path: {
    know,
    host,
    dealt: tellOfChange,
    counted: ({ game }, played) => ({
      sticker: stickerFor(`${game.seats[0].person}`, game.deck, played),
    }),
    // A child cannot read Continue.
    goesOnByItself: true,
  },
};

/** The children in a game of several that is no path's. @param {Table} table */
function childrenInCompany({ game: { seats, series } }) {
  const seated = seats.length > 1 && series?.kind !== "path" ? peopleIn(seats) : [];
  return seated
    .flatMap((id) => people.get(id) ?? [])
    .filter(({ id, age }) => age === "small-child" || children().some((child) => child.id === id));
}

/** @type {Hooks["start"]} */
export function start(table) {
  shortenPaths();
  table.on("changed", (events) => {
    if (!events.some(({ type }) => type === "end")) return;
    for (const { id } of childrenInCompany(table)) rewardCompany(table, id);
  });
}

/** @type {Hooks["ending"]} */
export function ending(table) {
  const earned = childrenInCompany(table).flatMap((child) => {
    const won = stickerFrom(child.id, table.kept.id);
    return won ? { picture: sticker(won), title: words.child.earned(shownName(child)) } : [];
  });
  return { earned };
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const art = scene(person(1, 14, 0.7), card(44, -8, star), card(72, 8, star));
  return [
    { group: "together", order: 2, title: words.child.title, art, take: () => openThemes(table) },
  ];
}

/** A face that was only tried must not push out a child who has stickers. */
function collectorsFirst() {
  const hasNone = (/** @type {{ id: string }} */ { id }) => Number(stickersOf(id).length === 0);
  return children().sort((one, other) => hasNone(one) - hasNone(other));
}

/** Her animal is there whatever else is waiting, and whatever the game has come to. @type {Hooks["offer"]} */
export function offer(table) {
  const faces = isOwnersGame(table.game.view) ? collectorsFirst().slice(0, MOST_FACES) : [];
  if (faces.length === 0) return undefined;
  const picture = html`<span class="child-offer">${faces.map((child) => faceOf(child))}</span>`;
  return { label: words.child.title, picture, take: () => openThemes(table), order: 0 };
}
