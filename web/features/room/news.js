// What is said as a room changes: who has come, who the game goes on without, and what holds it up.
import { announce } from "../../table/index.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";
import { spokenName } from "./people.js";
import { deals } from "./protocol/company.js";
import { isIn, playersOf } from "./protocol/room.js";
import { absenceOf, obstacleOf, situationOf } from "./situation.js";

/** @import { Inside } from "./protocol/company.js" */
/** @import { Room } from "./protocol/protocol.js" */

/**
 * @param {Room} before
 * @param {Inside} peer
 * @returns {(() => string) | undefined}
 */
export function newsOf(before, peer) {
  const { room, device } = peer;
  const name = (/** @type {string} */ id) => spokenName(room, id);
  const [was, game] = [before.games.at(-1), room.games.at(-1)];
  if (was && game?.save === was.save && game.picks !== was.picks) {
    const players = playersOf(game);
    const gone = playersOf(was).find((id) => id && !players.includes(id));
    if (gone) return () => words.room.goesOnWithout(name(gone));
  }
  if (room.plan.dealer !== before.plan.dealer && !deals(peer))
    return () => words.room.dealsNow(name(room.plan.dealer));
  const newcomer = room.people.find(
    (person) =>
      person.device !== device &&
      isIn(room, person) &&
      !before.people.some(({ id }) => id === person.id),
  );
  return newcomer && (() => words.room.came(name(newcomer.id)));
}

/**
 * @param {import("../../table/index.js").Table} table
 * @param {import("./visit.js").Visit} visit
 * @param {import("./follower.js").Follower} follower
 */
export function tellNews(table, visit, follower) {
  let before = visit.room;
  let [announced, wasHeldUp] = ["", false];

  /** A hold-up is announced, and so is its end. The table announces each turn itself. */
  function announceHoldUp() {
    const [{ inside }, { game }, { view }] = [visit, follower, table.game];
    if (!inside || !game) return;
    const situation = situationOf(visit, follower, view);
    const isHeldUp = Boolean(obstacleOf(visit) || absenceOf(inside, game, view));
    if (wasHeldUp && !isHeldUp)
      announce(!view.over && words.room.resumed, situation || statusLine(table.game));
    else if (![announced, "", words.room.yourTurn].includes(situation)) announce(situation);
    [announced, wasHeldUp] = [situation, isHeldUp];
  }

  visit.addEventListener("change", () => {
    const { inside, room } = visit;
    const news = before && inside && room !== before && newsOf(before, inside);
    before = room;
    if (news) showNotice(news);
    announceHoldUp();
  });
}
