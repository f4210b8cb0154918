import { pairList } from "./decks/in-play.js";

/**
 * What follows a result's own figures.
 * @param {import("../app.js").App} app
 * @returns {{ remarks: Promise<string[]>, sections: import("../screen/dom.js").Child[] }}
 */
export function resultExtras(app) {
  return { remarks: Promise.resolve([]), sections: [pairList(app)] };
}
