/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {};
