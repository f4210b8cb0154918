// Sittings, and each child's path.
import { Engine } from "../../engine/index.js";
import { timeOfId } from "../../platform/ids.js";
import { isCount, isText, isTextList, listOf, optional, shaped } from "../../platform/shapes.js";
import { isAnimal } from "../people.js";
import { allSeries, lifelongId, sittingOf } from "../series.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Series, SeriesGame, Sitting } from "../series.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Old } from "./old-storage.js" */
/** @typedef {{ games: number, wins: number[] }} Tally */

const MOST_GAMES = 10_000;

const isTally = shaped({
  games: (games) => isCount(games) && games <= MOST_GAMES,
  wins: listOf(isCount),
});
const isSitting = shaped({
  id: isText,
  query: isText,
  seats: listOf(shaped({ person: optional(isText) })),
  score: optional(shaped({ all: isTally, lately: isTally, last: optional(isText) })),
});
const isPathGame = shaped({
  id: isText,
  cards: isCount,
  turns: isCount,
  sticker: optional(isText),
});

/** The winners of games that would give a tally: each seat's wins follow on from the last's. @param {Tally} tally */
function winnersBehind({ games, wins }) {
  const winners = Array.from({ length: games }, () => /** @type {number[]} */ ([]));
  let game = 0;
  for (const [seat, count] of wins.entries()) {
    for (let won = 0; won < Math.min(count, games); won++) winners[game++ % games].push(seat);
  }
  return winners;
}

/**
 * Only the tally was kept, and the rules of the last game.
 * @param {Sitting} sitting
 * @param {{ all: Tally, lately: Tally, last: string | null }} score
 * @returns {SeriesGame[]}
 */
function gamesBehind(sitting, { all, lately, last }) {
  const before = {
    games: Math.max(0, all.games - lately.games),
    wins: all.wins.map((wins, seat) => wins - lately.wins[seat]),
  };
  const seats = Engine.seatIds(sitting.seats);
  return [
    ...winnersBehind(before).map((winners) => ({ query: null, winners })),
    ...winnersBehind(lately).map((winners) => ({ query: last, winners })),
  ].map((game, at) => ({
    ...game,
    id: `${sitting.id}-${at}`,
    at,
    seats,
    turns: 0,
    finished: true,
  }));
}

/** @param {Setup} setup @param {Old} old */
function deckIn(setup, old) {
  const lineage = old.lineageOf(setup);
  return lineage ? { id: setup.deck, lineage } : undefined;
}

/**
 * @param {any} stored
 * @param {Old} old
 * @param {Cast} cast
 * @returns {Sitting | undefined}
 */
function convertedSitting(stored, old, cast) {
  const setup = isSitting(stored) ? Engine.check(stored.query).setup : undefined;
  if (!setup || setup.players.length !== stored.seats.length) return undefined;
  const seats = stored.seats.map((/** @type {any} */ { person, age, justRight }) => {
    if (justRight) return { computer: "just-right" };
    return isText(person) ? { person: cast.person(person) } : { strength: age };
  });
  const plain = sittingOf(setup, seats);
  const sitting = { ...plain, id: stored.id, asked: { ...plain.asked, evensUp: !!stored.evensUp } };
  return {
    ...sitting,
    deck: deckIn(setup, old),
    games: stored.score ? gamesBehind(sitting, stored.score) : [],
  };
}

/**
 * Before there were sittings, the last setup was stored as a query and names.
 * @param {any} stored
 * @param {Old} old
 * @param {Cast} cast
 */
function lastSetup(stored, old, cast) {
  const { setup } = Engine.check(stored?.query);
  if (!setup || !isTextList(stored.names)) return undefined;
  const sitting = sittingOf(setup, cast.seats(setup.players, stored.names));
  return { ...sitting, id: "last-setup", deck: deckIn(setup, old) };
}

/**
 * @param {string} person
 * @param {any[]} games
 * @returns {Series}
 */
const pathOf = (person, games) => ({
  id: lifelongId("path", person),
  kind: "path",
  seats: [{ person }],
  asked: { query: "deck=animals" },
  games: games.filter(isPathGame).map(({ id, cards, turns, sticker }) => ({
    id,
    at: timeOfId(id),
    query: `players=human&faces=pictures&cards=${cards}`,
    seats: [person],
    winners: [],
    turns,
    finished: Boolean(sticker),
    sticker,
  })),
});

/** @type {import("./conversion.js").Converter} */
export function convertSeries(old, keep, cast) {
  const stored = [old.keys.get("sittings") ?? []].flat();
  const sittings =
    stored.length > 0
      ? stored.map((sitting) => convertedSitting(sitting, old, cast))
      : [lastSetup(old.keys.get("setup"), old, cast)];
  for (const [place, sitting] of sittings.entries()) {
    if (sitting) keep(allSeries, sitting, sittings.length - place);
  }
  const { current, games = {} } = old.keys.get("children") ?? {};
  for (const [animal, played] of Object.entries(games)) {
    if (!isAnimal(animal) || !Array.isArray(played)) continue;
    keep(allSeries, pathOf(cast.child(animal), played), animal === current ? 2 : 1);
  }
}
