import { listSlots, unfinishedOf } from "../../table/index.js";
import { words } from "../../words/language.js";
import { records } from "./records.js";
import { remarksOn } from "./remarks.js";

/** @import { Hooks } from "../../table/index.js" */

export { isLate, runOf } from "./days.js";
export { attemptText, dayText, dayTitle, deckDetails, personName } from "./phrases.js";
export { records };

/** @type {Hooks["record"]} */
export const record = (report) => records.record(report);

/** @type {Hooks["firstAttempt"]} */
export const firstAttempt = async (date, relaxed) => (await records.attempt(date, relaxed))?.id;

export const decksInUse = () => records.decksInUse();

/** @type {Hooks["ending"]} */
export const ending = async (table) => ({ remarks: await remarksOn(table) });

/** @type {Hooks["open"]} */
export const open = async (table) => (await import("./screens/index.js")).openRecords(table);

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { title, unfinished, gameCount } = words.records;
  const waiting = unfinishedOf(listSlots()).filter(({ slot }) => slot !== table.kept.slot).length;
  const list = async () => (await import("./screens/index.js")).openUnfinished(table);
  return [
    { group: "more", order: 1, title, take: () => open(table) },
    ...(waiting > 0
      ? [
          /** @type {const} */ ({
            group: "resume",
            order: 5,
            title: unfinished,
            detail: gameCount(waiting),
            take: list,
          }),
        ]
      : []),
  ];
}
