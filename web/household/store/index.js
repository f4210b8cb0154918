// What a module needs to declare a collection.

/** @template T @typedef {import("./store.js").Declaration<T>} Declaration */
/** @typedef {import("./store.js").HeirOf} HeirOf */

export { Collection } from "./collection.js";
export { isBehind } from "./health.js";
export { LocalCollection } from "./local-collection.js";
export { ownedByPerson } from "./rows.js";
