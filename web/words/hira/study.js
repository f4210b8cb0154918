/** @type {typeof import("../ja/study.js").study} */
export const study = {};
