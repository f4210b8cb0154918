/** @type {typeof import("../ja/room.js").room} */
export const room = {};
