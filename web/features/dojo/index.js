// The dojo: twenty characters to beat in turn. All that its first game needs is here, and no screen.
import { svg } from "lit-html";
import { beltOf, dojoPathOf } from "../../household/belts.js";
import { everyone } from "../../household/people.js";
import { seriesOfKind } from "../../household/series.js";
import { scene } from "../../ui/art.js";
import { loadTopics, words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { robot } from "../characters/index.js";
import { challenges, lastChallenger, play } from "./games.js";
import { wayToDojo } from "./offer.js";

/** @import { Hooks, Table } from "../../table/index.js" */

/** @type {Hooks["kinds"]} */
export const kinds = { dojo: challenges };

/**
 * @param {Table} table
 * @param {{ play?: boolean }} [subject] Without `play`, the path.
 */
export async function open(table, subject) {
  if (subject?.play) return play(table);
  const [{ openPath }] = await Promise.all([import("./path.js"), loadTopics()]);
  openPath(table);
}

/** @type {Hooks["openLink"]} */
export const openLink = (table) => open(table);

/** @param {string | undefined} person */
function nextLevelOf(person) {
  const { place, steps } = dojoPathOf(person);
  return steps[place.next].level;
}

/** With several people, it cannot tell whose opponent is next. @type {Hooks["offer"]} */
export function offer(table) {
  const way = wayToDojo(table);
  if (!way || seriesOfKind("dojo").length === 0) return way;
  const [only, second] = everyone();
  const label = second ? way.label : words.dojo.nextIs(words.cast[nextLevelOf(only?.id)]);
  return { ...way, label, order: 3.5 };
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const person = lastChallenger();
  const [belt, next] = [beltOf(person), nextLevelOf(person)];
  const { title, about, nextIs } = words.dojo;
  /** @type {(level: typeof next, x: number, size: number) => unknown} */
  const face = (level, x, size) =>
    svg`<svg x=${x} y=${48 - size} width=${size} height=${size}>${robot(level)}</svg>`;
  return [
    {
      group: "play",
      order: 1,
      title,
      detail: belt ? levelName(belt) + words.dot + nextIs(words.cast[next]) : about,
      art: scene(face("3kyu", 1, 28), face("7dan", 61, 28), face(next, 23, 44)),
      take: () => open(table),
    },
  ];
}

/** @type {Hooks["ending"]} */
export const ending = async (table) =>
  table.game.series?.kind === "dojo" ? (await import("./ending.js")).endingOf(table) : undefined;
