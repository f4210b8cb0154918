// Before there were belts, a person's rank followed from their results. They start from it.
import { Engine } from "../../engine/index.js";
import { belts } from "../belts.js";

/** @import { Result } from "../games.js" */

/**
 * @param {Result[]} results Already converted.
 * @param {import("./conversion.js").Keep} keep
 * @param {import("./cast.js").Cast} cast
 */
export function convertRanks(results, keep, cast) {
  const seats = results
    .toSorted((one, other) => one.at - other.at)
    .flatMap(({ seats }) => seats ?? []);
  for (const { id, age } of cast.people.values()) {
    const recalls = seats.filter(({ person }) => person === id).map(({ recall }) => recall);
    const progress = Engine.rankOf(recalls, age);
    if ("rank" in progress && progress.rank) {
      keep(belts, { person: id, ...Engine.placeOfRank(progress.rank) });
    }
  }
}
