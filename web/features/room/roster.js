// Who is in the room, and what this device may do about each.
import { html, nothing } from "lit-html";
import { MOST_PEOPLE } from "../../household/rooms/shape.js";
import { askWho } from "../../household/who/index.js";
import { button, section } from "../../ui/controls.js";
import { confirmThen } from "../../ui/lists.js";
import { animal } from "../../ui/portraits/animals.js";
import { closeScreens } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { computerName } from "../../words/phrases.js";
import { robot } from "../characters/index.js";
import { animalOf, nameIn, spokenName } from "./people.js";
import { withComputer, withPlan } from "./protocol/changes.js";
import { choicesFor } from "./protocol/choices.js";
import { deals, misses, ownPeople } from "./protocol/company.js";
import * as rooms from "./protocol/room.js";
import { askIfSame, rename } from "./welcome.js";

/** @import { Inside } from "./protocol/company.js" */
/** @import { Person, Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {Exclude<import("../../engine/engine.js").Player, "human">} Computer */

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
 * Someone who is alone at a device and in no game may be that very person, come back another way.
 * @param {Visit} visit
 * @param {Inside} peer
 * @param {Person} person
 * @param {(room: Room) => Room} move
 */
function moveHere(visit, peer, person, move) {
  const [only, ...others] = ownPeople(peer);
  if (only && others.length === 0 && !rooms.isPlaying(peer.room, only))
    return askIfSame(visit, peer.room, only, person);
  visit.edit(move);
  if (rooms.isPlaying(peer.room, person)) closeScreens();
}

/**
 * @param {Visit} visit
 * @param {Inside} peer
 * @param {Person} person
 */
function personRow(visit, peer, person) {
  const { room } = peer;
  const say = words.room;
  const name = nameIn(room, person.id);
  const [isIn, isMissed] = [rooms.isIn(room, person), misses(peer, person)];
  const isHere = person.device === peer.device;
  const remarks = [
    isHere && say.marks.here,
    isIn ? isMissed && say.marks.away : say.marks.removed,
    isIn && !rooms.isSeated(room, person) && say.marks.watching,
  ].filter(Boolean);
  const id = animalOf(person);
  const face = id ? animal(id, isMissed ? "asleep" : "calm") : nothing;
  const buttons = [...choicesFor(peer, person)].map(([choice, change]) =>
    rowButton(say.choices[choice], name, () => {
      const make = () => visit.edit(change);
      if (choice === "moveHere") moveHere(visit, peer, person, change);
      else if (choice === "remove")
        confirmThen(say.sureToRemove(spokenName(room, person.id)), say.choices.remove, make);
      else make();
    }),
  );
  const own = isHere && room.games.length === 0 && visit.personBehind(person.id);
  const renaming = own ? rowButton(say.rename, name, () => rename(own)) : nothing;
  return html`<li>${face}<span><bdi>${name}</bdi><small>${remarks.join(words.dot)}</small></span>${renaming}${buttons}</li>`;
}

/**
 * @param {Visit} visit
 * @param {Inside} peer
 * @param {number} index Among the computers.
 */
function computerRow(visit, peer, index) {
  const { computers } = peer.room.plan;
  const level = /** @type {Computer} */ (computers[index]);
  const name = computerName(level);
  if (!deals(peer)) return html`<li>${robot(level)}<span>${name}</span></li>`;
  /** @param {Computer[]} others In its place. */
  const replace = (...others) =>
    visit.edit((room) => withPlan(room, { computers: computers.toSpliced(index, 1, ...others) }));
  const levels = [...new Set([...LEVELS, level])].map(
    (each) =>
      html`<option value=${each} .selected=${each === level}>${computerName(each)}</option>`,
  );
  /** @param {{ target: { value: Computer } }} event */
  const change = ({ target }) => replace(target.value);
  return html`<li>${robot(level)}<select aria-label=${words.room.level} @change=${change}>${levels}</select>${rowButton(words.room.choices.remove, name, replace)}</li>`;
}

/**
 * @param {Visit} visit
 * @param {Inside} peer
 */
export function roster(visit, peer) {
  const say = words.room;
  const { room } = peer;
  /** @param {Person} person */
  const isListed = (person) =>
    rooms.isIn(room, person) || rooms.isPlaying(room, person) || (person.device && deals(peer));
  // In order of arrival, so that no row moves under a finger as seats change.
  const people = room.people.filter(isListed).map((person) => personRow(visit, peer, person));
  const computers = room.plan.computers.map((_, index) => computerRow(visit, peer, index));
  async function addPerson() {
    const person = await askWho(() => say.addPerson);
    if (person) visit.bring(person);
  }
  const addComputer = () => visit.edit((now) => withComputer(now, "easy"));
  const additions = html`<div class="room-buttons">${button(`+ ${say.addPerson}`, addPerson)}${deals(peer) ? button(`+ ${say.addComputer}`, addComputer) : nothing}</div>`;
  return section(
    say.people,
    html`<ul class="roster">${people}${computers}</ul>`,
    rooms.hasFreeSeat(room) && room.people.length < MOST_PEOPLE ? additions : nothing,
  );
}
