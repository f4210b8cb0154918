// What is kept for each child. One who cannot read knows their own things by their animal.
import { preference } from "../../platform/preferences.js";
import { isCount } from "../../platform/shapes.js";

/**
 * @typedef {object} Played
 * @property {string} id Begins with the time, so that games sort by it.
 * @property {number} cards
 * @property {number} turns
 * @property {string | null} sticker Null if the game was left unfinished.
 */
/** @typedef {{ version: 1, current: string, games: Record<string, Played[]> }} Children Games by animal, oldest first. */

/** @param {any} game */
const isPlayed = (game) =>
  typeof game?.id === "string" &&
  isCount(game.cards) &&
  isCount(game.turns) &&
  (game.sticker === null || typeof game.sticker === "string");

/** @param {any} value @returns {value is Children} */
const isChildren = (value) =>
  value?.version === 1 &&
  typeof value.current === "string" &&
  Object.values(value.games ?? [null]).every(Array.isArray);

const stored = preference(
  "children",
  isChildren,
  /** @type {Children} */ ({ version: 1, current: "", games: {} }),
);

/** The animal of the child who played last. Empty at first. */
export const currentChild = () => stored.get().current;

/** @param {string} current */
export const setCurrentChild = (current) => stored.set({ ...stored.get(), current });

/** @param {string} child */
export const gamesOf = (child) => stored.get().games[child]?.filter(isPlayed) ?? [];

/** Oldest first. @param {string} child */
export const stickersOf = (child) => gamesOf(child).flatMap(({ sticker }) => sticker ?? []);

/**
 * A game that is there already gives way only to its own end.
 * @param {string} child
 * @param {Played[]} added
 */
export function addGames(child, added) {
  const byId = new Map(gamesOf(child).map((game) => [game.id, game]));
  for (const game of added) if (!byId.get(game.id)?.sticker) byId.set(game.id, game);
  const games = [...byId.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
  const children = stored.get();
  stored.set({ ...children, games: { ...children.games, [child]: games } });
}

/** @type {import("../../table/index.js").Hooks["backup"]} */
export const backup = {
  key: "children",
  write: async () => (Object.keys(stored.get().games).length > 0 ? stored.get() : undefined),
  async merge(data) {
    if (!isChildren(data)) throw new Error("damaged");
    for (const [child, games] of Object.entries(data.games))
      addGames(child, games.filter(isPlayed));
  },
};
