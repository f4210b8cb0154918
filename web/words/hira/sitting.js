/** @type {typeof import("../ja/sitting.js").sitting} */
export const sitting = {};
