// From what earlier releases stored, in a browser or in a records file, to the household's contents.
import { mergeRow } from "../contents.js";
import { people } from "../people.js";
import { Cast } from "./cast.js";
import { convertClasses } from "./classes.js";
import { convertDecks } from "./decks.js";
import { convertGames } from "./games.js";
import { convertRaces } from "./races.js";
import { convertResults } from "./results.js";
import { convertRooms } from "./rooms.js";
import { convertSeries } from "./series.js";
import { convertStudy } from "./study.js";

/** @import { Contents, Declaration } from "../store/store.js" */
/** @import { Old } from "./old-storage.js" */

/**
 * Enters a record, unless it is not a valid one. `changed` is when it last was.
 * @typedef {<T>(collection: { declaration: Declaration<T> }, record: T, changed?: number) => void} Keep
 */

/** It waits for nothing. @typedef {(old: Old, keep: Keep, cast: Cast) => void} Converter */

/** @type {Converter[]} */
const CONVERTERS = [
  convertResults,
  convertGames,
  convertSeries,
  convertDecks,
  convertStudy,
  convertRooms,
  convertClasses,

  // After all that can bring a person, since a friend's name brings none.
  convertRaces,
];

/**
 * @param {Old} old
 * @param {ConstructorParameters<typeof Cast>[1]} idFor
 */
export function converted(old, idFor) {
  /** @type {Contents} */
  const contents = new Map();
  const cast = new Cast(old, idFor);
  /** @type {Keep} */
  function keep({ declaration }, value, changed = 1) {
    if (declaration.isValid(value)) mergeRow(contents, declaration, { value, changed });
  }
  for (const convert of CONVERTERS) convert(old, keep, cast);
  for (const person of cast.people.values()) keep(people, person);
  return contents;
}
