/** @type {typeof import("../ja/built-in.js").builtIn} */
export const builtIn = {};
