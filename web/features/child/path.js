// A child's path: a series that she has for life. Its sizes and stickers are the engine's to say.
import { Engine } from "../../engine/index.js";
import { BUILT_IN_GROUPS, loadBuiltIn } from "../../household/decks/index.js";
import { people } from "../../household/people.js";
import {
  allSeries,
  keepSeries,
  lifelongId,
  seriesOfKind,
  withGame,
} from "../../household/series.js";
import { words } from "../../words/language.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Played } from "../../engine/series.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Series } from "../../household/series.js" */
/** @import { Table } from "../../table/index.js" */

export const THEMES = BUILT_IN_GROUPS.find(({ name }) => name === "pictures")?.decks ?? [];

/** For a game whose cards are no pictures. */
const PRIZES = [..."⭐🎈👑🏆🎀🍀🌈🎁🧸🪁🎠🥁"];
/** Far more than her next size depends on. */
const RECENT_GAMES = 100;

/** @param {Series} path */
export const childOf = ({ seats }) => `${seats[0].person}`;

/** Those who have a path, the one who played last first. */
export const children = () =>
  seriesOfKind("path").flatMap((path) => people.get(childOf(path)) ?? []);

/** @param {Series} path */
export const setupOf = ({ asked }) => /** @type {Setup} */ (Engine.check(asked.query).setup);

/** @param {string} child */
const gamesOf = (child) => allSeries.get(lifelongId("path", child))?.games ?? [];

/** Oldest first. @param {string} child */
export const stickersOf = (child) =>
  gamesOf(child).flatMap(({ sticker }) => (typeof sticker === "string" ? sticker : []));

/** A path is for life, so of its older games it keeps only those that gave a new sticker. */
export function shortenPaths() {
  for (const { id, games } of seriesOfKind("path")) {
    const stickers = games.map(({ sticker }) => sticker);
    // Her family's games have no query, and say nothing of her size.
    const recent = games.filter(({ query }) => query).slice(-RECENT_GAMES);
    const kept = games.filter(
      (game, place) => recent.includes(game) || stickers.indexOf(game.sticker) === place,
    );
    if (games.length > kept.length + RECENT_GAMES) allSeries.amend(id, () => ({ games: kept }));
  }
}

/**
 * @param {string} child
 * @param {{ theme: string, isFaceUp: boolean }} choice
 * @returns {Series}
 */
export const pathFor = (child, { theme, isFaceUp }) => ({
  id: lifelongId("path", child),
  kind: "path",
  seats: [{ person: child }],
  asked: { query: `deck=${theme}&faceup=${isFaceUp ? "yes" : "no"}` },
  games: gamesOf(child),
});

/** With a grown-up beside her, or alone again. @param {Series} path @returns {Series} */
export function withOtherCompany(path) {
  const [child, grownUp] = path.seats;
  const seats = grownUp ? [child] : [child, { name: words.setup.ages.adult, strength: "adult" }];
  return { ...path, seats };
}

/** @param {Deck | undefined} deck */
const picturesIn = (deck) =>
  THEMES.some(({ id }) => id === deck?.id)
    ? (deck?.rows ?? []).map(([picture]) => `${picture}`)
    : [];

/** By their rows, from 1. @param {string} child @param {Deck | undefined} deck */
function ownedOf(child, deck) {
  const stickers = stickersOf(child);
  return picturesIn(deck).flatMap((picture, row) => (stickers.includes(picture) ? row + 1 : []));
}

/** @param {Series} path */
export async function know(path) {
  const child = childOf(path);
  const deck = (await loadBuiltIn(setupOf(path).deck)) ?? undefined;
  return {
    deck,
    pictures: deck?.rows.length,
    owned: ownedOf(child, deck),
    people: [{ recalls: [], age: people.get(child)?.age ?? "small-child" }],
  };
}

/**
 * @param {string} child
 * @param {Deck | undefined} deck
 * @param {Played} played
 */
export function stickerFor(child, deck, { finished, picture }) {
  if (!finished) return null;
  const owned = stickersOf(child);
  const prize = PRIZES.find((one) => !owned.includes(one)) ?? PRIZES[0];
  return picturesIn(deck)[Number(picture) - 1] ?? prize;
}

/**
 * A game that she finishes with her family gives a sticker too, and leaves her path's size alone.
 * @param {Table} table
 * @param {string} child
 */
export function rewardCompany({ game, engine, kept }, child) {
  const path =
    allSeries.get(lifelongId("path", child)) ??
    pathFor(child, { theme: THEMES[0].id, isFaceUp: false });
  const known = { owned: ownedOf(child, game.deck) };
  const played = engine.conclude({ ...path, seats: game.seats }, known);
  if (!played || played.error) return;
  const sticker = stickerFor(child, game.deck, played);
  keepSeries(
    withGame(path, { ...played, query: null, seats: [child], winners: [], sticker }, kept.id),
  );
}

/** What a game gave her. @param {string} child @param {string} id */
export function stickerFrom(child, id) {
  const game = gamesOf(child).find((one) => one.id === id);
  return typeof game?.sticker === "string" ? game.sticker : undefined;
}
