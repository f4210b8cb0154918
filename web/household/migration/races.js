// Races, which were the device's: they become those of whoever played on it unnamed.
import { Engine } from "../../engine/index.js";
import { isText } from "../../platform/shapes.js";
import { contests, firstAttempts } from "../races.js";
import { YOU } from "./cast.js";

/** @type {import("./conversion.js").Converter} */
export function convertRaces(old, keep, cast) {
  /** @param {string} query */
  const ownIn = (query) => ({
    person: cast.person(YOU),
    lineage: old.lineageOf(Engine.check(query).setup),
  });
  for (const first of old.values("race/firsts")) {
    if (isText(first?.deal)) keep(firstAttempts, { ...first, ...ownIn(first.deal) }, Date.now());
  }
  for (const stored of old.values("race/contests")) {
    if (!isText(stored?.query)) continue;
    const { friend: name, namedAt, ...contest } = stored;
    const person = name ? cast.known(name) : undefined;
    const friend = name ? (person ? { person } : { name }) : undefined;
    keep(contests, { ...contest, ...ownIn(contest.query), friend }, Math.max(contest.at, namedAt));
  }
}
