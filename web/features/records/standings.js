// The results of one setup.
import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { eraseResults } from "../../household/erasure.js";
import { everyone, nameOf } from "../../household/people.js";
import {
  attemptText,
  dayText,
  deckDetails,
  groupOf,
  soloistOf,
} from "../../household/results/index.js";
import { lineChart } from "../../ui/chart.js";
import { note } from "../../ui/controls.js";
import { figures } from "../../ui/figures.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Totals } from "../../engine/series.js" */
/** @import { Result } from "../../household/games.js" */
/** @import { Paged } from "../../ui/lists.js" */
/** @typedef {{ group: string, person: string | null, results: Result[] }} Standing */
/** @typedef {(label: string, question: string, erase: () => Promise<unknown>) => unknown} Deleter */

/** Whose figures a result adds to: it is one person's unless they played it with another. @param {Result} result */
function ownerOf(result) {
  const sitters = result.seats?.flatMap(({ person }) => person ?? []) ?? [];
  const isAgainstComputers = ["won", "drawn", "lost"].includes(result.outcome);
  return isAgainstComputers && sitters.length === 1 ? sitters[0] : soloistOf(result);
}

/**
 * The one played last comes first.
 * @param {Result[]} results Oldest first, as they stay within each.
 * @returns {Standing[]}
 */
export function standingsOf(results) {
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  for (const result of results) {
    const [group, person] = [groupOf(result), ownerOf(result)];
    const key = `${person} ${group}`;
    const standing = standings.get(key) ?? { group, person, results: [] };
    standing.results.push(result);
    standings.delete(key);
    standings.set(key, standing);
  }
  return [...standings.values()].reverse();
}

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
 * @param {Totals} totals
 */
function trend({ group, results }, setup, totals) {
  const { name, field, format } = trendMeasure(setup, group);
  const values = totals.trend.map((place) => results[place][field]);
  if (values.length < 2) return [];
  const highest = Math.max(...values);
  const caption = words.records[totals.timeUps > 0 ? "trendOfClears" : "trend"](
    name,
    values.length,
  );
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
function summary(standing, setup) {
  const { records } = words;
  const { results } = standing;
  const totals = Engine.totals(results);
  const { clears, againstComputers: met, fastest, shortest } = totals;
  const shown = figures([
    [records.games, `${results.length}`],
    setup.time !== "none" && [records.clears, `${clears}`],
    met.won + met.lost + met.drawn > 0 && [records.tally, records.score(met)],
    fastest !== null && [records.bestTime, duration(results[fastest].ms)],
    shortest !== null && [records.fewestTurns, `${results[shortest].turns}`],
  ]);
  return [shown, trend(standing, setup, totals)];
}

/**
 * @param {Standing} standing
 * @param {Deleter} deleter
 * @param {Record<string, Paged>} days The list of each daily deal, by its group.
 */
export function standingView(standing, deleter, days) {
  const { records } = words;
  const { group, person, results } = standing;
  const last = results[results.length - 1];
  const { setup } = Engine.check(last.setup);
  const dailyTitle = last.daily && (last.relaxed ? words.today.relaxed : words.modes.daily);
  const game = dailyTitle || (setup ? setupTitle(setup) : records.unreadable);
  const title = person && everyone().length > 1 ? nameOf(person) + words.dot + game : game;
  const details = setup ? deckDetails(setup, last.deckTitle) : records.unknownSetup;
  const question = records.askDelete(title + words.dot + details, results.length);
  const ids = new Set(results.map(({ id }) => id));
  return html`<section data-standing=${group}>
    <h3>${title}</h3>
    ${note(details)}
    ${setup ? summary(standing, setup) : nothing}
    ${last.daily ? dayList(results, days[group]) : nothing}
    ${deleter(records.delete, question, () => eraseResults(({ id }) => ids.has(id)))}
  </section>`;
}
