// Who is learning on this device, and what they studied last.
import { preference } from "../../platform/preferences.js";
import { isTextList } from "../../platform/shapes.js";
import { idsOf, nameOf, YOU } from "../people/index.js";
import { studied } from "./storage.js";

/** Only the first is read. */
export const learners = preference("learners", isTextList, /** @type {string[]} */ ([]));

export const learner = () => learners.get()[0] ?? YOU;

/** All who have progress, and the learner. */
export async function everyone() {
  const people = [...(await studied()).map(([person]) => person), learner()];
  return [...new Set(people.map((person) => idsOf(person)[0]))].sort();
}

/** A lineage. */
export const lastStudied = preference(
  "studied",
  (value) => typeof value === "string",
  /** @type {string} */ (""),
);

/** For a game's one seat. @param {string} person */
export const namesFor = (person) => (person === YOU ? [] : [nameOf(person)]);
