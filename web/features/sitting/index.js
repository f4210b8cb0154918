// A run of games among the same people, which outlasts a reload and a night.
import { words } from "../../words/language.js";
import { companyOf, detailsOf } from "./phrases.js";
import { playNext } from "./plan.js";
import { isSitting, setupOf } from "./sitting.js";
import { listSittings } from "./storage.js";

/** @import { Hooks } from "../../table/index.js" */
/** @typedef {import("./sitting.js").Request} Request */
/** @typedef {import("./sitting.js").Sitting} Sitting */

export { again, ending, host, sittingAt } from "./host.js";
export { companyOf, detailsOf, tallyOf } from "./phrases.js";
export { begin, planOf, playNext, progressOf } from "./plan.js";
export {
  goingOnFrom,
  hasJustRight,
  haveSameCompany,
  JUST_RIGHT,
  namesOf,
  newSitting,
  peopleOf,
  plainSitting,
  playersValue,
  setupOf,
} from "./sitting.js";
export { forgetPerson, listSittings } from "./storage.js";

/** @type {Hooks["reopen"]} */
export const reopen = (table, activity) =>
  isSitting(activity) && playNext(table, activity, table.game.deck);

/** Only on the page as it opens: a link has its own game to offer. @type {Hooks["offer"]} */
export function offer(table) {
  const { setup, origin } = table.game.view;
  const [last] = setup.query === "" && origin === "fresh" ? listSittings() : [];
  return last ? { label: words.sitting.offer, take: () => playNext(table, last) } : null;
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const last = listSittings().find(({ id }) => id !== table.game.activity?.id);
  if (!last) return [];
  const detail = detailsOf(last).then((details) => companyOf(last) + words.dot + details);
  return [
    {
      group: "resume",
      order: 2,
      title: words.sitting.last,
      detail,
      take: () => playNext(table, last),
    },
  ];
}

export const decksInUse = async () => listSittings().map((sitting) => setupOf(sitting).deck);
