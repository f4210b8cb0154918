// The computers' faces and people's animals: at their seats, and at the end of a game.
import { section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { isDressedByHost, ownersOf } from "./cast.js";
import { animalOf, keepAnimal } from "./choices.js";
import { animalChooser } from "./chooser.js";
import { podium } from "./podium.js";
import { showAtSeats } from "./seats.js";
import "./characters.css";

export { ANIMALS, animal, isAnimal } from "./animals.js";
export { dressSeats } from "./cast.js";
export { animalOf, backup, forgetPerson, seatKey } from "./choices.js";
export { animalChooser, animalName } from "./chooser.js";
export { robot } from "./robots.js";

/** @typedef {import("./animals.js").Animal} Animal */
/** @import { MenuEntry, Table } from "../../table/index.js" */

/** @type {(() => void) | undefined} */
let redrawSeats;

/** @param {Table} table */
export function start(table) {
  redrawSeats = showAtSeats(table);
}

/**
 * @param {string} person
 * @param {Animal | null} animal
 */
export function setAnimal(person, animal) {
  keepAnimal(person, animal);
  redrawSeats?.();
}

/** @param {Table} table */
export const ending = (table) => podium(table.game);

/** A chooser for each person at the table. @param {Table} table */
export function open(table) {
  function choosers() {
    const { names, view } = table.game;
    const people = ownersOf(table.game)
      .map((owner, seat) => ({ owner, label: names[seat], chosen: animalOf(owner) }))
      .filter((_, seat) => view.setup.players[seat] === "human");
    const taken = people.map(({ chosen }) => chosen);
    return people.map(({ owner, label, chosen }) => {
      /** @param {Animal | null} animal */
      function choose(animal) {
        setAnimal(owner, animal);
        screen.redraw();
      }
      return section(label, animalChooser({ chosen, choose, label, taken }));
    });
  }
  const screen = openScreen({
    kind: "animals",
    title: () => words.characters.choose,
    content: choosers,
  });
}

/** @param {Table} table @returns {MenuEntry[]} */
export function menu(table) {
  const { game } = table;
  if (isDressedByHost(game) || !game.view.setup.players.includes("human")) return [];
  return [{ group: "more", order: 6, title: words.characters.choose, take: () => open(table) }];
}
