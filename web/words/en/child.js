/** @type {typeof import("../ja/child.js").child} */
export const child = {};
