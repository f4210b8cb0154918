// Who is in the room, and what this device may do about each.
import { html, nothing } from "lit-html";
import { button, section } from "../../ui/controls.js";
import { closeScreens } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { animal, animalName, isAnimal, robot } from "../characters/index.js";
import { animalsOf, completed, nameIn } from "./people.js";
import * as rooms from "./protocol/room.js";
import { lastWho } from "./storage.js";
import { askWho } from "./who.js";

/** @import { Person, Room, Seat } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "master"]);

/**
 * A row's button, which a screen reader hears with the row's name.
 * @param {string} label
 * @param {string} name
 * @param {() => unknown} click
 */
const rowButton = (label, name, click) =>
  html`<button type="button" aria-label="${label} (${name})" @click=${() => click()}>${label}</button>`;

/**
 * @param {Visit} visit
 * @param {Person} person
 */
function rename(visit, person) {
  const isUnnamed = isAnimal(person.animal) && person.name === animalName(person.animal);
  const others = () => visit.room?.people.filter(({ id }) => id !== person.id) ?? [];
  askWho({
    title: () => words.room.rename,
    button: () => words.room.done,
    from: { name: isUnnamed ? "" : person.name, animal: person.animal },
    taken: animalsOf(others()),
    answered: (who) =>
      visit.edit((room) => {
        const now = rooms.personOf(room, person.id) ?? person;
        if (rooms.broughtBy(room, visit.device)[0] === now) lastWho.set(who);
        return rooms.withPerson(room, now, completed(who, others()));
      }),
  });
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Person} person
 * @returns {[label: string, take: () => unknown][]}
 */
function choicesFor(visit, room, person) {
  const say = words.room;
  const { device, isMaker } = visit;
  const { removed, seats } = room.plan;
  const isHere = person.device === device;
  const isRemoved = removed.includes(person.device);
  const isIn = rooms.isIn(room, person);
  const isSeated = rooms.isSeated(room, person);
  const isPlaying = Boolean(room.games.at(-1)?.seats.includes(person.id));
  const isFirstHere = rooms.broughtBy(room, device)[0] === person;
  /** @type {(change: (room: Room) => Room) => () => void} */
  const edit = (change) => () => visit.edit(change);
  /** @type {(room: Room) => Room} */
  const seat = (now) => rooms.withSeat(now, { person: person.id });
  function take() {
    visit.edit((now) => rooms.withSeatTaken(now, person, device));
    if (isPlaying) closeScreens();
  }
  const stillRemoved = removed.filter((other) => other !== person.device);
  /** @type {[unknown, string, () => unknown][]} */
  const choices = [
    [isHere && room.games.length === 0, say.rename, () => rename(visit, person)],
    [(isPlaying || (isSeated && isMaker)) && visit.mayTake(person), say.take, take],
    [isMaker && !isSeated && isIn && seats.length < rooms.MOST_SEATS, say.seat, edit(seat)],
    [
      isHere && !isFirstHere && (isSeated || !isPlaying),
      say.remove,
      edit((now) => rooms.withPerson(now, person, { device: "" })),
    ],
    [
      isMaker && !isHere && isIn,
      say.remove,
      edit((now) => rooms.withPlan(now, { removed: [...removed, person.device] })),
    ],
    [
      isMaker && isRemoved,
      say.letBack,
      edit((now) => seat(rooms.withPlan(now, { removed: stillRemoved }))),
    ],
  ];
  return choices.filter(([applies]) => applies).map(([, label, take]) => [label, take]);
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Person} person
 */
function personRow(visit, room, person) {
  const { marks } = words.room;
  const name = nameIn(room, person.id);
  const isMissed = visit.misses(person);
  // Before the first game, a free seat only waits for the maker's device.
  const isLeftOut = room.games.length > 0 || room.plan.seats.length >= rooms.MOST_SEATS;
  const isWatching = isLeftOut && !rooms.isSeated(room, person);
  const remarks = [
    person.device === visit.device && marks.here,
    rooms.isIn(room, person) ? isMissed && marks.away : marks.removed,
    rooms.isIn(room, person) && isWatching && marks.watching,
  ].filter(Boolean);
  const face = isAnimal(person.animal)
    ? animal(person.animal, isMissed ? "asleep" : "calm")
    : nothing;
  const buttons = choicesFor(visit, room, person).map(([label, take]) =>
    rowButton(label, name, take),
  );
  return html`<li>${face}<span><bdi>${name}</bdi><small>${remarks.join(words.dot)}</small></span>${buttons}</li>`;
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Extract<Seat, { computer: unknown }>} seat
 */
function computerRow(visit, { plan }, seat) {
  const name = words.status.computer(levelName(seat.computer), "");
  if (!visit.isMaker) return html`<li>${robot(seat.computer)}<span>${name}</span></li>`;
  /** @param {Seat[]} others In its place. */
  const replace = (...others) =>
    visit.edit((room) =>
      rooms.withPlan(room, { seats: plan.seats.toSpliced(plan.seats.indexOf(seat), 1, ...others) }),
    );
  const levels = LEVELS.map(
    (level) =>
      html`<option value=${level} .selected=${level === seat.computer}>${words.status.computer(levelName(level), "")}</option>`,
  );
  /** @param {{ target: { value: (typeof LEVELS)[number] } }} event */
  const change = ({ target }) => replace({ computer: target.value });
  return html`<li>${robot(seat.computer)}<select aria-label=${words.room.level} @change=${change}>${levels}</select>${rowButton(words.room.remove, name, replace)}</li>`;
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function roster(visit, room) {
  const say = words.room;
  const { seats } = room.plan;
  const isPlaying = (/** @type {Person} */ { id }) => room.games.at(-1)?.seats.includes(id);
  const rows = [
    ...seats.map((seat) => {
      if ("computer" in seat) return computerRow(visit, room, seat);
      const person = rooms.personOf(room, seat.person);
      return person ? personRow(visit, room, person) : nothing;
    }),
    ...room.people
      .filter((person) => !rooms.isSeated(room, person) && (person.device || isPlaying(person)))
      .filter((person) => visit.isMaker || rooms.isIn(room, person) || isPlaying(person))
      .map((person) => personRow(visit, room, person)),
  ];
  const addPerson = () =>
    askWho({
      title: () => say.addPerson,
      button: () => say.done,
      from: { name: "", animal: "" },
      taken: animalsOf(room.people),
      answered: (who) => visit.bring(who),
    });
  const addComputer = () => visit.edit((now) => rooms.withSeat(now, { computer: "easy" }));
  const additions = html`<div class="room-buttons">${button(`+ ${say.addPerson}`, addPerson)}${visit.isMaker ? button(`+ ${say.addComputer}`, addComputer) : nothing}</div>`;
  return section(
    say.people,
    html`<ul class="roster">${rows}</ul>`,
    seats.length < rooms.MOST_SEATS ? additions : nothing,
  );
}
