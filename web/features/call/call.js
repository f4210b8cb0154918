// A call as this device keeps it: a series whose every deal follows from its first.
import { Engine } from "../../engine/index.js";
import { savedGames } from "../../household/saved-games.js";
import { allSeries, newSeries, seriesOfKind } from "../../household/series.js";

/** @import { CallPlan } from "../../engine/call.js" */
/** @import { Table } from "../../table/index.js" */

/**
 * @typedef {object} Asked
 * @property {string} query The first game's, with its deal.
 * @property {number} joinedAt The number of the game at which this device last fell in.
 * @property {{ tableCards: string, isSent?: boolean }} [invitation] Until its maker starts it.
 */
/** @typedef {import("../../household/series.js").Series<Asked>} Call */

/** Whoever sends the invitation sits first. */
export const [MAKER, GUEST] = [0, 1];

/** @param {Call} call */
export const ownSeatIn = ({ seats }) => seats.findIndex(({ guest }) => !guest);

/** @param {Call} call */
export const planOf = (call) => /** @type {CallPlan} */ (Engine.next(call, {}));

/** @param {Table} table @returns {Call | undefined} */
export const callOn = ({ game: { series } }) => (series?.kind === "call" ? series : undefined);

/** Which of its call's games is on the table. A finished one has been counted. @param {Table} table */
export const numberOn = (table) =>
  planOf(/** @type {Call} */ (callOn(table))).number - Number(table.game.view.over);

/** The latest first. @returns {Call[]} */
export const keptCalls = () => seriesOfKind("call");

/**
 * @param {string} query Any game's, with a deal. Only its cards count.
 * @param {number} ownSeat
 * @returns {Call | undefined} Undefined if the query names no deal.
 */
export function newCall(query, ownSeat) {
  const seats = [MAKER, GUEST].map((seat) => (seat === ownSeat ? {} : { guest: "partner" }));
  const call = newSeries("call", seats, { query, joinedAt: 1 });
  const first = planOf(call);
  return first.error ? undefined : { ...call, asked: { query: first.query, joinedAt: 1 } };
}

/** A link that is opened again leads back to the same games. @param {Call} call */
export const asKept = (call) =>
  keptCalls().find(
    (kept) => kept.asked.query === call.asked.query && ownSeatIn(kept) === ownSeatIn(call),
  ) ?? call;

/**
 * Puts it on the table where it was left, unless it is there.
 * @param {Table} table
 * @param {Call} call
 */
export async function goOnWith(table, call) {
  const { invitation, ...asked } = call.asked;
  return callOn(table)?.id === call.id || table.play({ ...call, asked }, { resumes: true });
}

/**
 * The call as it stood before one of its games.
 * @param {Call} call
 * @param {number} game
 * @returns {Call}
 */
export const atGame = (call, game) => ({
  ...call,
  asked: { ...call.asked, joinedAt: game },
  games: call.games.filter(({ number }) => Number(number) < game),
});

/** Nobody is to go back to a game that the call has left behind. @param {Table} table */
export function forgetUnfinished(table) {
  for (const { slot, series, over } of savedGames.all()) {
    if (!over && series === callOn(table)?.id) savedGames.remove(slot);
  }
}

/**
 * Makes a move that may turn no card up, and so would not be saved.
 * @param {Table} table
 * @param {Parameters<Table["act"]>[0]} move
 */
export function correct(table, move) {
  table.act(move);
  table.amend({});
}

/**
 * Makes the table what the other device's was.
 * @param {Table} table
 * @param {Call} call
 * @param {import("./link.js").Position} position
 */
export async function catchUp(table, call, { game, moves }) {
  if (game !== numberOn(table) || table.game.view.over) {
    const rewound = atGame(call, game);
    allSeries.put(rewound);
    if (!(await table.play(rewound))) return;
    forgetUnfinished(table);
  }
  correct(table, (engine) => engine.catchUp(moves));
}
