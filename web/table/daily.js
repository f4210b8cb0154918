// What sets a daily deal apart on the table.
import { words } from "../words/language.js";
import { dateText } from "../words/phrases.js";

/** @import { View } from "../engine/engine.js" */

/** @param {View} view */
export const isRelaxed = ({ daily, setup }) => daily !== null && setup.time === "none";

/** Empty for any other game. @param {View} view */
export const dailyLabel = (view) =>
  view.daily ? words.status[isRelaxed(view) ? "relaxed" : "daily"](dateText(view.daily)) : "";
