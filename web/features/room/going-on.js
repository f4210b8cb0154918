// The ways to go on when a player is missed.
import { button, entry } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { spokenName } from "./people.js";
import { misses } from "./protocol/company.js";
import { isIn, personOf, playersOf } from "./protocol/room.js";

/**
 * It closes by itself if they come back, or another device chooses first.
 * @param {import("../../table/index.js").Table} table
 * @param {import("./host.js").RoomHost} host
 * @param {import("./protocol/protocol.js").Room} room
 * @param {import("./protocol/protocol.js").Person} absentee
 */
export function offerWaysOn(table, { visit, follower, openLobby }, room, absentee) {
  const name = spokenName(room, absentee.id);
  function closeIfSettled() {
    const [{ inside }, { game }] = [visit, follower];
    const isPlayer = game && playersOf(game).includes(absentee.id);
    if (!inside || !isPlayer || !misses(inside, personOf(inside.room, absentee.id))) screen.close();
  }
  /** @param {() => unknown} next */
  const closeFor = (next) => () => {
    screen.close();
    next();
  };
  /** @param {import("../../engine/room.js").WayOn} way */
  function wayOn(way) {
    const { title, detail } = words.room.waysOn[way];
    const take = closeFor(() => follower.goOnWithout(absentee.id, way));
    return entry(title(name), detail(name), take);
  }
  const screen = openScreen({
    kind: "room",
    title: () => (isIn(room, absentee) ? words.room.waitingFor : words.room.left)(name),
    content: () => [
      table.engine.waysOn().map(wayOn),
      entry(words.room.toLobby, words.room.toLobbyDetail, closeFor(openLobby)),
    ],
    actions: () => button(words.room.keepWaiting, () => screen.close()),
    closed: () => visit.removeEventListener("change", closeIfSettled),
  });
  visit.addEventListener("change", closeIfSettled);
}
