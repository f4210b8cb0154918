/** @type {typeof import("../ja/characters.js").characters} */
export const characters = {};
