// The one migration so far: everything that the releases before the household stored. It may be
// interrupted at any point and run again, since it merges, and removes the old copy only afterwards.
import { newId } from "../../platform/ids.js";
import { COLLECTIONS } from "../collections.js";
import { mergeContents } from "../contents.js";
import { everyone } from "../people.js";
import { changeWhole } from "../store/whole.js";
import { converted } from "./conversion.js";
import { readOldStorage } from "./old-storage.js";

/** @import { Person } from "../people.js" */

/** What told people apart: a name or, on the child's path, an animal. @param {Omit<Person, "id">} person */
const markOf = ({ name, animal, age }) =>
  name || (age === "small-child" && animal ? `\n${animal}` : "");

/**
 * A run that was cut short, or an old tab's later games, must meet the people who are here already.
 * @param {Omit<Person, "id">} described
 */
const idFor = (described) =>
  everyone().find((person) => markOf(person) === markOf(described))?.id ?? newId();

export async function migrate() {
  const { old, remove } = await readOldStorage();
  await changeWhole(COLLECTIONS, (contents) => void mergeContents(contents, converted(old, idFor)));
  await remove();
}
