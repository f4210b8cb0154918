import { raceSection } from "../race/result.js";
import { pairList } from "./decks/in-play.js";
import { recordedLines } from "./recorded.js";

/**
 * What follows a result's own figures.
 * @param {import("../app.js").App} app
 * @returns {{ remarks: Promise<string[]>, sections: import("../screen/dom.js").Child[] }}
 */
export function resultExtras(app) {
  return { remarks: recordedLines(app), sections: [raceSection(app), pairList(app)] };
}
