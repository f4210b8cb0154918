import { pictureOf } from "../decks/built-in/pictures.js";
import { pairList } from "../decks/library/in-play.js";
import { raceSection } from "../race/comparison.js";
import { recordedLines } from "./remarks.js";

/**
 * What follows a result's own figures.
 * @param {import("../../table/app.js").App} app
 * @returns {{ remarks: Promise<string[]>, sections: import("../../ui/dom.js").Child[] }}
 */
export function resultExtras(app) {
  const { deck, names } = app.game;
  // Twin pictures teach no words, and their list would only lie over a small child's table.
  const isWorthListing =
    names.length === 1 ||
    deck?.rows.some(([front, back]) => front !== back || !pictureOf(`${front}`));
  const sections = [raceSection(app), isWorthListing && pairList(app)];
  return { remarks: recordedLines(app), sections };
}
