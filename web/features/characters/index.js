// The computers' faces and people's animals: at their seats, and at the end of a game.
import { dressSeat } from "../../household/seats.js";
import { animalChooser } from "../../household/who/index.js";
import { section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { animalShownAt } from "./cast.js";
import { podium } from "./podium.js";
import "./portrait.css";

export { animalShownAt } from "./cast.js";
export { robot } from "./robots.js";
export { showAtSeats as start } from "./seats.js";
export { speechBar } from "./speech.js";

/** @import { Animal } from "../../household/people.js" */
/** @import { Game, Hooks, Table } from "../../table/index.js" */

/** @type {Hooks["ending"]} */
export const ending = (table) => podium(table.game);

/** The places of those who sit at this device. @param {Game} game */
const placesHere = ({ view, seats }) =>
  seats.flatMap(({ guest }, place) =>
    guest || view.setup.players[place] !== "human" ? [] : place,
  );

/** A chooser for each of them. @param {Table} table */
function openAnimals(table) {
  function choosers() {
    const { names, seats } = table.game;
    const taken = seats.map(animalShownAt);
    return placesHere(table.game).map((place) => {
      /** @param {Animal | null} animal */
      function choose(animal) {
        dressSeat(seats[place], place, animal);
        table.refresh();
        screen.redraw();
      }
      const label = names[place];
      return section(label, animalChooser({ chosen: taken[place], choose, label, taken }));
    });
  }
  const screen = openScreen({
    kind: "animals",
    title: () => words.characters.choose,
    content: choosers,
  });
}

/** @type {Hooks["menu"]} */
export const menu = (table) =>
  placesHere(table.game).length > 0
    ? [{ group: "more", order: 6, title: words.characters.choose, take: () => openAnimals(table) }]
    : [];
