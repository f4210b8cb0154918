// Whose words are due, in which deck. It is noted as they study, so that asking reads no deck or answer.
import { Engine } from "../../engine/index.js";
import { isCount, isText, shaped } from "../../platform/shapes.js";
import { LocalCollection } from "../store/local-collection.js";
import { ownedByPerson } from "../store/rows.js";

/** One person with one deck. @typedef {{ person: string, lineage: string }} Course */

/** On that day, there was next something to do in so many days. @typedef {Course & { day: number, restDays: number }} Rest */

const MINUTE_MS = 60_000;
/** Someone who has let a deck lie this long past its day is no longer reminded of it. */
const REMINDED_DAYS = 30;

/** @template {Course} T @param {T} course */
export const keyOfCourse = ({ person, lineage }) => `${person} ${lineage}`;

/** As the engine counts days, by this device's time zone. */
export const studyDay = (time = Date.now()) =>
  Engine.studyDay(time - new Date(time).getTimezoneOffset() * MINUTE_MS);

/** @type {LocalCollection<Rest>} */
export const wordRests = new LocalCollection({
  name: "word-rest",
  keyOf: keyOfCourse,
  withPeople: ownedByPerson,
  deckOf: ({ lineage }) => lineage,
  isValid: shaped({ person: isText, lineage: isText, day: isCount, restDays: isCount }),
  keptForDays: ({ restDays }) => restDays + REMINDED_DAYS,
});

/**
 * The one studied last comes first. A rest that began in the future was noted by a wrong clock.
 * @returns {Course[]}
 */
export const dueWords = (today = studyDay()) =>
  wordRests.all().filter(({ day, restDays }) => today < day || today >= day + restDays);
