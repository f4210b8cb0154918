// Looking back over a finished game: what the coach makes of it, and each turn on the board.

/** @type {import("../../table/index.js").Hooks["open"]} */
export const open = async (table) => (await import("./screen.js")).openReview(table);
