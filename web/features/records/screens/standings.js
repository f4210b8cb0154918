// The results of one setup.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { lineChart } from "../../../ui/chart.js";
import { note } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { words } from "../../../words/language.js";
import { duration } from "../../../words/phrases.js";
import { setupTitle } from "../../../words/setup-phrases.js";
import { attemptText, dayText, deckDetails } from "../phrases.js";
import { isResult } from "../results.js";
import { bestOf, countOf, groupOf, trendOf } from "../standings.js";

/** @import { Setup } from "../../../engine/engine.js" */
/** @import { Paged } from "../../../ui/lists.js" */
/** @import { Standing } from "../standings.js" */
/** @import { Result } from "../types.js" */
/** @typedef {(label: string, question: string, isUnwanted: (stored: unknown) => boolean) => unknown} Deleter */

/**
 * Time when alone, pairs against computers, and turns among people or in the relaxed daily.
 * @param {Setup} setup
 * @param {string} group
 * @returns {{ name: string, field: "ms" | "pairs" | "turns", format(value: number): string }}
 */
function trendMeasure({ players }, group) {
  if (players.length === 1 && group !== "relaxed") {
    return { name: words.result.time, field: "ms", format: duration };
  }
  return players.every((player) => player === "human")
    ? { name: words.status.turns, field: "turns", format: words.turns }
    : { name: words.status.pairs, field: "pairs", format: words.pairs };
}

/**
 * @param {Standing} standing
 * @param {Setup} setup
 */
function trend({ group, results }, setup) {
  const { name, field, format } = trendMeasure(setup, group);
  const { games, onlyClears } = trendOf(results);
  const values = games.map((result) => result[field]);
  if (values.length < 2) return [];
  const highest = Math.max(...values);
  const caption = words.records[onlyClears ? "trendOfClears" : "trend"](name, values.length);
  const label = [caption, ...values.map(format)].join(words.comma);
  return [note(caption), lineChart(values, { label, highest, ends: ["0", format(highest)] })];
}

/** @param {Result[]} results @param {Paged} list */
function dayList(results, list) {
  const latestFirst = [...results].sort((one, other) =>
    `${one.daily}` < `${other.daily}` ? 1 : -1,
  );
  /** @param {Result} result */
  const row = (result) =>
    html`<time datetime=${result.daily}>${dayText(`${result.daily}`)}</time> <span>${attemptText(result)}</span>`;
  return list.view(latestFirst, row);
}

/**
 * @param {Standing} standing
 * @param {Setup} setup
 */
function totals({ group, results }, setup) {
  const { records } = words;
  const [fastest, shortest] = [bestOf(results, "ms"), bestOf(results, "turns")];
  const [won, lost, drawn] = [
    countOf(results, "won"),
    countOf(results, "lost"),
    countOf(results, "drawn"),
  ];
  return figures([
    [records.games, `${results.length}`],
    setup.time !== "none" && [records.clears, `${countOf(results, "cleared")}`],
    won + lost + drawn > 0 && [records.tally, records.score({ won, lost, drawn })],
    fastest && group !== "relaxed" && [records.bestTime, duration(fastest.ms)],
    shortest && [records.fewestTurns, `${shortest.turns}`],
  ]);
}

/**
 * @param {Standing} standing
 * @param {Deleter} deleter
 * @param {Record<string, Paged>} days The list of each daily deal, by its group.
 */
export function standingView(standing, deleter, days) {
  const { records } = words;
  const { group, results } = standing;
  const last = results[results.length - 1];
  const { setup } = Engine.check(last.setup);
  const dailyTitle = last.daily && (last.relaxed ? words.daily.relaxed : words.modes.daily);
  const title = dailyTitle || (setup ? setupTitle(setup) : records.unreadable);
  const details = setup ? deckDetails(setup, last.deckTitle) : records.unknownSetup;
  const question = records.askDelete(title + words.dot + details, results.length);
  return html`<section data-standing=${group}>
    <h3>${title}</h3>
    ${note(details)}
    ${setup ? [totals(standing, setup), trend(standing, setup)] : nothing}
    ${last.daily ? dayList(results, days[group]) : nothing}
    ${deleter(records.delete, question, (stored) => isResult(stored) && groupOf(stored) === group)}
  </section>`;
}
