// The days on which each person has played something of that day's, for their run.
import { Engine } from "../engine/index.js";
import { today } from "../platform/dates.js";
import { isText, isTextList, shaped } from "../platform/shapes.js";
import { LocalCollection, ownedByPerson } from "./store/index.js";

/** @typedef {{ person: string, dates: string[] }} Days */

const DAY_MS = 86_400_000;

/** @param {string[]} dates */
const inOrder = (dates) => [...new Set(dates)].sort();

/** @type {LocalCollection<Days>} */
export const playedDays = new LocalCollection({
  name: "days",
  keyOf: ({ person }) => person,
  isValid: shaped({ person: isText, dates: isTextList }),
  merge: (older, newer) => ({ ...newer, dates: inOrder([...older.dates, ...newer.dates]) }),
  withPeople: ownedByPerson,
});

/** @param {string} person */
export const datesPlayedBy = (person) => playedDays.get(person)?.dates ?? [];

/** @param {string} person */
export const keepDay = (person, date = today()) =>
  playedDays.update(person, (days) =>
    days?.dates.includes(date) ? days : { person, dates: inOrder([...(days?.dates ?? []), date]) },
  );

/** @param {string} date */
const dayNumberOf = (date) => Date.parse(date) / DAY_MS;

/** How many days in a row, up to today or else yesterday. @param {string | null | undefined} person */
export const runOf = (person) =>
  Engine.runOf(person ? datesPlayedBy(person).map(dayNumberOf) : [], dayNumberOf(today()));
