/** @type {typeof import("../ja/classroom.js").classroom} */
export const classroom = {};
