// A series of games: who sat down, what they asked for, and how it has gone. The engine says what
// follows from that.
import { newId } from "../platform/ids.js";
import { isCount, isText, isTextList, listOf, shaped } from "../platform/shapes.js";
import { isSeats, peopleIn } from "./seats.js";
import { LocalCollection } from "./store/local-collection.js";
import { stampAfter } from "./store/rows.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Played } from "../engine/series.js" */
/** @import { Seat } from "./seats.js" */
/** @import { HeirOf } from "./store/store.js" */

/** @typedef {Played & { id: string, at: number }} SeriesGame `at` only puts them in order. */

/**
 * @template [Asked=any]
 * @typedef {object} Series
 * @property {string} id
 * @property {string} kind
 * @property {Seat[]} seats
 * @property {Asked} asked Whatever its kind needs to know of what people wanted.
 * @property {SeriesGame[]} games Oldest first.
 * @property {{ id: string, lineage: string }} [deck] The version that was last dealt.
 * @property {boolean} [isPrivate] A pupil's: it is neither offered to anyone nor backed up.
 */

const MOST_OF_A_KIND = 30;
const PRIVATE_DAYS = 60;

/** @param {boolean} [isPrivate] */
export const daysKept = (isPrivate) => (isPrivate ? PRIVATE_DAYS : Number.POSITIVE_INFINITY);

/** The id of the series that a person has for life, such as a child's path. @type {(kind: string, person: string) => string} */
export const lifelongId = (kind, person) => `${kind}/${person}`;

/** @param {Series} series */
const isLifelong = ({ id }) => id.includes("/");

/** @param {string} id A series'. @param {HeirOf} heirOf */
export function inheritedId(id, heirOf) {
  const [kind, person] = id.split("/");
  return person ? lifelongId(kind, heirOf(person) ?? "") : id;
}

/** A game that is there twice counts once, as it was at its end. @param {SeriesGame[]} games */
function eachOnce(games) {
  /** @type {Map<string, SeriesGame>} */
  const byId = new Map();
  for (const game of games) if (!byId.get(game.id)?.finished) byId.set(game.id, game);
  return [...byId.values()].sort((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1));
}

/** @type {LocalCollection<Series>} */
export const allSeries = new LocalCollection({
  name: "series",
  keyOf: ({ id }) => id,
  isValid: shaped({
    id: isText,
    kind: isText,
    seats: isSeats,
    asked: shaped({}),
    games: listOf(shaped({ id: isText, at: isCount, seats: isTextList, winners: listOf(isCount) })),
  }),
  merge: (older, newer) => ({ ...newer, games: eachOnce([...older.games, ...newer.games]) }),
  withPeople(series, heirOf) {
    const heirs = peopleIn(series.seats).map(heirOf);
    // With a seat emptied, its wins would pass to whoever sat down there.
    if (heirs.includes(null) || new Set(heirs).size < heirs.length) return undefined;
    return {
      ...series,
      id: inheritedId(series.id, heirOf),
      seats: series.seats.map((seat) =>
        seat.person ? { ...seat, person: heirOf(seat.person) } : seat,
      ),
      games: series.games.map((game) => ({
        ...game,
        seats: game.seats.map((id) => heirOf(id) ?? "gone"),
      })),
    };
  },
  deckOf: (series) => (isLifelong(series) || series.isPrivate ? undefined : series.deck?.lineage),
  keptForDays: (series) => daysKept(series.isPrivate),
  surplus(all) {
    const passing = all.filter((series) => !isLifelong(series) && !series.isPrivate);
    return passing.filter(
      (series) =>
        passing.filter(({ kind }) => kind === series.kind).indexOf(series) >= MOST_OF_A_KIND,
    );
  },
  isBackedUp: ({ isPrivate }) => !isPrivate,
  worth: 2,
});

/**
 * @template Asked
 * @param {string} kind
 * @param {Seat[]} seats
 * @param {Asked} asked
 * @returns {Series<Asked>}
 */
export const newSeries = (kind, seats, asked) => ({ id: newId(), kind, seats, asked, games: [] });

/** The one played last comes first. @param {string} kind */
export const seriesOfKind = (kind) => allSeries.all().filter((series) => series.kind === kind);

/**
 * @param {Series} series
 * @param {Played} game
 * @param {string} id
 * @returns {Series}
 */
export const withGame = (series, { isRecorded, ...game }, id) => ({
  ...series,
  games: eachOnce([...series.games, { ...game, id, at: stampAfter(series.games.at(-1)?.at) }]),
});

/** @param {Series} series @param {Series | undefined} stored @returns {Series} */
const withGamesOf = (series, stored) => ({
  ...series,
  games: eachOnce([...(stored?.games ?? []), ...series.games]),
});

/** With any games that have been added since, here or in another tab. @param {Series} series */
export const upToDate = (series) => withGamesOf(series, allSeries.get(series.id));

/** @param {Series} series */
export const keepSeries = (series) =>
  allSeries.update(series.id, (stored) => withGamesOf(series, stored));

/** @typedef {Series<import("../engine/series.js").SittingAsked>} Sitting */

/**
 * People who asked for nothing but a setup. Its help and its computers become their seats' own.
 * @param {Setup} setup
 * @param {Seat[]} seats
 * @returns {Sitting}
 */
export const sittingOf = ({ query, players, tries, again }, seats) =>
  newSeries(
    "sitting",
    players.map((player, seat) => ({
      ...(player !== "human" && { computer: player }),
      ...seats[seat],
      tries: tries[seat],
      again: again[seat],
    })),
    { query, evensUp: false },
  );
