/** @type {typeof import("../ja/lists.js").lists} */
export const lists = {};
