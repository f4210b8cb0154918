// What features may use of the table, besides the `Table` that they are given.

/** @typedef {import("./table.js").Activity} Activity */
/** @typedef {import("./table.js").Cards} Cards */
/** @typedef {import("./table.js").Choice} Choice */
/** @typedef {import("./table.js").EndingPart} EndingPart */
/** @typedef {import("./table.js").Faces} Faces */
/** @typedef {import("./table.js").Feature} Feature */
/** For typing a hook, as `Hooks["menu"]`. @typedef {Required<Feature>} Hooks */
/** @typedef {import("./table.js").Game} Game */
/** @typedef {import("./table.js").Host} Host */
/** @typedef {import("./table.js").MenuEntry} MenuEntry */
/** @typedef {import("./table.js").Offer} Offer */
/** @typedef {import("./table.js").Shared} Shared */
/** @typedef {import("./table.js").Shown} Shown */
/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./table.js").Trouble} Trouble */
/** @typedef {import("./saving/saving.js").BadSlot} BadSlot */
/** @typedef {import("./saving/saving.js").Best} Best */
/** @typedef {import("./saving/saving.js").Receipt} Receipt */
/** @typedef {import("./saving/saving.js").Report} Report */
/** @typedef {import("./saving/saving.js").Result} Result */
/** @typedef {import("./saving/saving.js").Saved} Saved */
/** @typedef {import("./saving/saving.js").Seat} Seat */
/** @typedef {import("./saving/saving.js").Slot} Slot */

export { leadingOn } from "./leading-on.js";
export { dailyLabel, dayKey, isRelaxed, resultOf } from "./saving/reports.js";
export { isFirstAttempt, unfinishedOf } from "./saving/retention.js";
export { listSlots, removeSlot, writeSlot } from "./saving/slots.js";
export * from "./view/index.js";
