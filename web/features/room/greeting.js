// What a guest could not know before joining: that their name or their animal is there already.
import { nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { isolated } from "../../words/phrases.js";
import { animalName, isAnimal } from "../characters/index.js";
import { namesakeOf } from "./people.js";
import { broughtBy, withPeopleMoved, withSeatTaken } from "./protocol/room.js";

/** @import { Person } from "./protocol/protocol.js" */

/**
 * @param {import("./visit.js").Visit} visit
 * @param {Person} guest
 * @param {Person} namesake
 */
function askIfSame(visit, guest, namesake) {
  const { device } = visit;
  function take() {
    screen.close();
    visit.edit((room) =>
      withPeopleMoved(withSeatTaken(room, namesake, device), [guest.id], device, ""),
    );
  }
  const screen = openScreen({
    kind: "room",
    staysOpen: true,
    title: () => words.room.areYou(isolated(namesake.name)),
    content: () => nothing,
    actions: () => [
      button(words.room.itIsMe, take, "primary"),
      button(words.room.itIsNotMe, () => screen.close()),
    ],
  });
}

/**
 * It waits for any game to be dealt, since dealing closes screens.
 * @param {import("../../table/index.js").Table} table
 * @param {import("./host.js").RoomHost} host
 */
export function greet(table, { visit, follower }) {
  const stop = table.on("drawn", () => queueMicrotask(look));
  let isDone = false;
  function look() {
    const { room, device, kept } = visit;
    const [guest] = room ? broughtBy(room, device) : [];
    if (isDone || !room || !guest || (room.games.length > 0 && !follower.shown)) return;
    isDone = true;
    stop();
    const namesake = kept.who.name && namesakeOf(room, guest);
    const { animal } = guest;
    if (namesake) askIfSame(visit, guest, namesake);
    else if (kept.who.animal && kept.who.animal !== animal && isAnimal(animal))
      showNotice(() => words.room.animalTaken(animalName(animal)));
  }
  visit.addEventListener("close", stop);
}
