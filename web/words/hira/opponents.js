/** @type {typeof import("../ja/opponents.js").opponents} */
export const opponents = {};
