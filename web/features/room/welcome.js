// Who comes into a room from this device, and what they could not know before: that they are there already.
import { html, nothing } from "lit-html";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../../household/names.js";
import {
  addPerson,
  changePerson,
  everyone,
  isDeviceShared,
  people,
  personCalled,
} from "../../household/people.js";
import { animalChooser, askWho, nameField, whoChooser } from "../../household/who/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { relayLine } from "../../ui/relay-choice.js";
import { openScreen, redrawScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { animalOf, namesakeOf, spokenName } from "./people.js";
import { broughtBy } from "./protocol/room.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Person, Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/**
 * A person's name and animal, either of which may be left out.
 * @param {string | undefined} id Undefined is this device's first.
 * @param {(id: string) => unknown} done
 */
function introduction(id, done) {
  let { name = "", animal = null } = people.get(id ?? "") ?? {};
  function submit() {
    const who = { name: cleanName(name), animal };
    if (isTooLong(name)) return say(words.people.tooLong(MOST_CHARACTERS));
    if (who.name && (personCalled(who.name)?.id ?? id) !== id)
      return say(words.people.isHere(who.name));
    if (id) changePerson(id, who);
    done(id ?? addPerson(who).id);
  }
  /** @param {typeof animal} chosen */
  function choose(chosen) {
    animal = chosen;
    redrawScreen();
  }
  const content = () => [
    html`<p>${words.room.pickAnimal}</p>`,
    animalChooser({ chosen: animal, choose }),
    nameField(name, (typed) => (name = typed), submit),
  ];
  return { content, submit };
}

/** @param {(id: string) => unknown} done */
function choiceOfFace(done) {
  let chosen = isDeviceShared() ? [] : [everyone()[0].id];
  /** @param {string} id */
  function choose(id) {
    chosen = [id];
    redrawScreen();
  }
  const content = () => [
    html`<p>${words.people.who}</p>`,
    whoChooser({ choose, chosen, canAdd: true }),
  ];
  async function submit() {
    const id = chosen[0] ?? (await askWho());
    if (id) done(id);
  }
  return { content, submit };
}

/**
 * Nothing connects until it is answered.
 * @param {string} relay
 * @param {(person: string) => unknown} joined
 * @param {() => void} closed
 */
export function welcome(relay, joined, closed) {
  /** @param {string} person */
  function done(person) {
    screen.close();
    joined(person);
  }
  const [first, second] = everyone();
  const hasFaces = second || first?.name || first?.animal;
  const { content, submit } = hasFaces ? choiceOfFace(done) : introduction(first?.id, done);
  const screen = openScreen({
    kind: "room room-welcome",
    staysOpen: true,
    title: () => words.room.invited,
    content: () => [content(), relayLine(relay)],
    actions: () =>
      html`<button type="button" class="primary" data-room-join @click=${submit}>${words.room.join}</button>`,
    closed,
  });
}

/** The room follows. @param {string} person */
export function rename(person) {
  const { content, submit } = introduction(person, () => screen.close());
  const screen = openScreen({
    kind: "room",
    staysOpen: true,
    title: () => words.room.rename,
    content,
    actions: () => button(words.room.done, submit, "primary"),
  });
}

/**
 * Someone who has come in as a newcomer may be one of the room's people, on another device.
 * @type {(visit: Visit, room: Room, newcomer: Person, known: Person) => void}
 */
export function askIfSame(visit, room, newcomer, known) {
  function take() {
    screen.close();
    visit.recognise(newcomer, known);
  }
  const screen = openScreen({
    kind: "room",
    staysOpen: true,
    title: () => words.room.areYou(spokenName(room, known.id)),
    content: () => nothing,
    actions: () => [
      button(words.room.itIsMe, take, "primary"),
      button(words.room.itIsNotMe, () => screen.close()),
    ],
  });
}

/**
 * It waits for any game to be dealt, since dealing closes screens.
 * @param {Table} table
 * @param {import("./host.js").RoomHost} host
 */
export function greet(table, { visit, follower }) {
  const stop = table.on("drawn", () => queueMicrotask(look));
  let isDone = false;
  function look() {
    const { room, device } = visit;
    const [guest] = room ? broughtBy(room, device) : [];
    if (isDone || !room || !guest || (room.games.length > 0 && !follower.shown)) return;
    isDone = true;
    stop();
    const [namesake, animal] = [namesakeOf(room, guest), animalOf(guest)];
    const liked = people.get(visit.personBehind(guest.id) ?? "")?.animal;
    if (namesake) return askIfSame(visit, room, guest, namesake);
    // Between games, where the result offers a seat.
    if (follower.shown && table.game.view.over) table.showEnding();
    if (liked && animal && liked !== animal)
      showNotice(() => words.room.animalTaken(words.animals[animal]));
  }
  visit.addEventListener("close", stop);
}
