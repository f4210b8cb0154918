// Who is learning on this device, and what they studied last.
import { preference } from "../../platform/preferences.js";
import { isTextList } from "../../platform/shapes.js";
import { nameOf, YOU } from "../people/index.js";

/** The latest first. */
export const learners = preference("learners", isTextList, /** @type {string[]} */ ([]));

export const learner = () => learners.get()[0] ?? YOU;

/** A lineage. */
export const lastStudied = preference(
  "studied",
  (value) => typeof value === "string",
  /** @type {string} */ (""),
);

/** For a game's one seat. @param {string} person */
export const namesFor = (person) => (person === YOU ? [] : [nameOf(person)]);
