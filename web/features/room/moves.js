// A room's moves on the table. What is shown is noted before the table draws it.
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { withMove, withSeatGivenUp } from "./protocol/changes.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Follower } from "./follower.js" */

/**
 * This device's, for the seat to move. Returns the engine's refusal, if any.
 * @param {Table} table
 * @param {import("./visit.js").Visit} visit
 * @param {Follower} follower
 * @param {number | import("../../engine/room.js").WayOn} move
 */
export function makeMove(table, visit, follower, move) {
  const { game, shown } = follower;
  if (!game || !shown) return;
  const seat = table.game.view.mover;
  let { picks } = shown;
  const refusal = table.act((engine) => {
    const step = engine.logMove(picks, move);
    if ("error" in step) return step;
    picks = step.log;
    follower.shown = { ...shown, picks };
    return step;
  });
  if (refusal === "too-large") return void showNotice(() => words.room.tooLong);
  if (refusal) return refusal;
  const player = table.game.view.setup.players[seat];
  visit.edit((room) =>
    typeof move === "number"
      ? withMove(room, game, seat, picks)
      : withSeatGivenUp(room, game, seat, picks, player === "human" ? undefined : player),
  );
}

/**
 * Another device's.
 * @param {Table} table
 * @param {Follower} follower
 * @param {string} picks The log up to it.
 */
export function showMove(table, follower, picks) {
  table.act((engine) => {
    const step = engine.playLogged(picks);
    if ("error" in step || !follower.shown) return step;
    follower.shown = { ...follower.shown, picks };
    follower.isCatchingUp = follower.isBehind;
    return step;
  });
}
