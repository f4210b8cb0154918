// What features may use of the table, besides the `Table` that they are given.

/** @typedef {import("./table.js").Cards} Cards */
/** @typedef {import("./table.js").Choice} Choice */
/** @typedef {import("./table.js").EndingPart} EndingPart */
/** @typedef {import("./table.js").Faces} Faces */
/** @typedef {import("./table.js").Feature} Feature */
/** For typing a hook, as `Hooks["menu"]`. @typedef {Required<Feature>} Hooks */
/** @typedef {import("./table.js").Game} Game */
/** @typedef {import("./table.js").Host} Host */
/** @typedef {import("./table.js").Kind} Kind */
/** @typedef {import("./table.js").Known} Known */
/** @typedef {import("./table.js").MenuEntry} MenuEntry */
/** @typedef {import("./table.js").Offer} Offer */
/** @typedef {import("./table.js").Shown} Shown */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Trouble} Trouble */

export { dailyLabel, isRelaxed } from "./daily.js";
export { leadingOn } from "./leading-on.js";
export { isIdle } from "./offers.js";
export * from "./view/index.js";
