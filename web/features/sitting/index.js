// A run of games among the same people, which outlasts a reload and a night.
import { Engine } from "../../engine/index.js";
import { isIdle } from "../../table/index.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { speechBar } from "../characters/index.js";
import { changeSentence, companyOf, detailsOf, lastingNames, tallyOf } from "./phrases.js";
import { knownOf, listSittings } from "./sitting.js";

/** @import { Plan, SittingPlan } from "../../engine/series.js" */
/** @import { Series } from "../../household/series.js" */
/** @import { Hooks, Kind, Table } from "../../table/index.js" */

export { changeSentence, companyOf, detailsOf, tallyOf } from "./phrases.js";
export * from "./sitting.js";

/** Says how the handicap has changed, if it has. @param {Table} table @param {Plan} plan */
export function tellOfChange(table, plan) {
  const { changed } = /** @type {SittingPlan} */ (plan);
  if (changed) showNotice(() => changeSentence(changed, table.game));
}

/** @type {Required<Kind>["host"]} */
function host(table) {
  /** A long sitting's games should not be counted again at every pick. */
  let last = { series: /** @type {Series | undefined} */ (undefined), words, label: "" };
  function label() {
    const { series, seats } = table.game;
    if (series !== last.series || words !== last.words)
      last = { series, words, label: series ? tallyOf({ ...series, seats }) : "" };
    return last.label;
  }
  return { label, bar: () => speechBar(table.game.view) };
}

/** @type {Hooks["kinds"]} */
export const kinds = { sitting: { know: knownOf, dealt: tellOfChange, host } };

/** @type {Hooks["ending"]} */
export function ending({ game: { series, seats, names } }) {
  if (series?.kind !== "sitting" || names.length === 1) return undefined;
  const { games, bySeat } = Engine.wins({ ...series, seats });
  const standing = lastingNames(names, seats).map((name, seat) =>
    words.sitting.wins(name, bySeat[seat]),
  );
  return games > 0 ? { label: standing.join(words.comma) } : undefined;
}

/** @type {Hooks["offer"]} */
export function offer(table) {
  const [last] = isIdle(table) ? listSittings() : [];
  return last && { label: words.sitting.offer, take: () => table.play(last), order: 4 };
}

/** @type {Hooks["menu"]} */
export function menu(table) {
  const last = listSittings().find(({ id }) => id !== table.game.series?.id);
  if (!last) return [];
  const detail = detailsOf(last).then((details) => companyOf(last) + words.dot + details);
  const take = () => table.play(last);
  return [{ group: "resume", order: 2, title: words.sitting.last, detail, take }];
}
