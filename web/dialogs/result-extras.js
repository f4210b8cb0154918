/**
 * What follows a result's own figures.
 * @param {import("../app.js").App} _app
 * @returns {{ remarks: Promise<string[]>, sections: import("../screen/dom.js").Child[] }}
 */
export function resultExtras(_app) {
  return { remarks: Promise.resolve([]), sections: [] };
}
