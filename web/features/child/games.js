// The games of the path. How large each is, and which picture it gives, is the engine's to say.
import { Engine } from "../../engine/index.js";
import { loadBuiltIn } from "../../household/decks/index.js";
import { addGames, gamesOf, setCurrentChild, stickersOf } from "./children.js";

/** @import { Table } from "../../table/index.js" */
/** @typedef {{ feature: "child", child: string, theme: string, isFaceUp?: boolean }} Path */

/** More would be too small for a child's finger on a phone. */
const MOST_CARDS = 20;

/**
 * @param {Table} table
 * @param {Path} path
 */
export async function playNext(table, path) {
  const deck = await loadBuiltIn(path.theme);
  if (!deck) return;
  const games = gamesOf(path.child).map(({ cards, turns, sticker }) => ({
    cards,
    turns,
    finished: sticker !== null,
  }));
  const cards = Engine.nextCards(games, Math.min(MOST_CARDS, 2 * deck.rows.length));
  setCurrentChild(path.child);
  await table.deal({
    query: `players=human&pace=slow&deck=${deck.id}&cards=${cards}&faceup=${path.isFaceUp ? "yes" : "no"}`,
    deck,
    activity: path,
  });
}

/**
 * Notes the game on the table, finished or not.
 * @param {Table} table
 * @param {Path} path
 * @returns The sticker that it gives, if it is over.
 */
export function noteGame({ game: { view, deck }, engine, kept }, { child }) {
  if (!kept.hasBegun) return null;
  const pictures = deck?.rows.map(([picture]) => `${picture}`) ?? [];
  const owned = stickersOf(child)
    .map((sticker) => pictures.indexOf(sticker) + 1)
    .filter(Boolean);
  const number = view.over ? engine.sticker([...new Set(owned)]) : null;
  const sticker = typeof number === "number" ? pictures[number - 1] : null;
  addGames(child, [{ id: kept.id, cards: view.cards.length, turns: view.turns, sticker }]);
  return sticker;
}
