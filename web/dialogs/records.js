import { lineChart } from "../screen/chart.js";
import { button, fill, html } from "../screen/dom.js";
import { openModal, sayInModal } from "../screen/modal.js";
import { allResults, mergeResults } from "../storage/records.js";
import { readRecordsFile, recordsFile } from "../storage/records-file.js";
import { bestOf, countOf, standingsOf } from "../storage/standings.js";
import { isAvailable } from "../storage/store.js";
import { words } from "../words/language.js";
import { duration } from "../words/phrases.js";
import { attemptText } from "../words/record-phrases.js";
import { setupDetails, setupTitle } from "../words/setup-phrases.js";
import { figures, note, section } from "./parts.js";

/** @import { Checked, Setup } from "../engine.js" */
/** @import { Result } from "../storage/records.js" */
/** @import { Standing } from "../storage/standings.js" */

const TREND_GAMES = 20;
const DAYS_LISTED = 7;

/**
 * Time when alone, pairs against computers, and turns among people.
 * @param {Setup} setup
 * @returns {{ name: string, field: "ms" | "pairs" | "turns", format(value: number): string }}
 */
function trendMeasure({ players }) {
  if (players.length === 1) return { name: words.result.time, field: "ms", format: duration };
  return players.every((player) => player === "human")
    ? { name: words.status.turns, field: "turns", format: words.turns }
    : { name: words.status.pairs, field: "pairs", format: words.pairs };
}

/**
 * @param {Result[]} results
 * @param {Setup} setup
 */
function trend(results, setup) {
  const { name, field, format } = trendMeasure(setup);
  const values = results
    .filter(({ outcome }) => outcome !== "time-up" && outcome !== "begun")
    .slice(-TREND_GAMES)
    .map((result) => result[field]);
  if (values.length < 2) return [];
  const highest = Math.max(...values);
  const caption = words.records.trend(name, values.length);
  const label = [caption, ...values.map(format)].join(words.comma);
  return [note(caption), lineChart(values, { label, highest, ends: ["0", format(highest)] })];
}

/** @param {Result[]} results */
function recentDays(results) {
  const items = results
    .slice(-DAYS_LISTED)
    .map((result) => html("li", {}, html("time", {}, result.daily), " ", attemptText(result)));
  return html("ul", { class: "days" }, ...items.reverse());
}

/**
 * @param {Standing} standing
 * @param {Setup} setup
 */
function standingSection({ daily, results }, setup) {
  const { records } = words;
  const [fastest, shortest] = [bestOf(results, "ms"), bestOf(results, "turns")];
  const [won, lost, drawn] = [
    countOf(results, "won"),
    countOf(results, "lost"),
    countOf(results, "drawn"),
  ];
  return section(
    daily ? words.modes.daily : setupTitle(setup),
    note(setupDetails(setup)),
    figures([
      [records.games, `${results.length}`],
      setup.time !== "none" && [records.clears, `${countOf(results, "cleared")}`],
      won + lost + drawn > 0 && [records.tally, records.score(won, lost, drawn)],
      fastest && [records.bestTime, duration(fastest.ms)],
      shortest && [records.fewestTurns, `${shortest.turns}`],
    ]),
    ...trend(results, setup),
    daily && recentDays(results),
  );
}

function exportRecords() {
  const file = recordsFile(allResults());
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  requestAnimationFrame(() => URL.revokeObjectURL(href));
}

/** @param {File} file @returns {Promise<string>} What to tell the player. */
async function importRecords(file) {
  const read = await readRecordsFile(file);
  if ("error" in read) return words.records.errors[read.error];
  const added = mergeResults(read.results);
  return added === null ? words.records.noRoom : words.records.imported(added);
}

/** @param {(query: string) => Checked} check */
export function openRecords(check) {
  const { title, none } = words.records;
  if (!isAvailable()) {
    return openModal({ kind: "records", title, content: [html("p", {}, words.saving.notSaving)] });
  }

  const list = html("div");
  const draw = () => {
    const sections = standingsOf(allResults()).flatMap((standing) => {
      const { setup } = check(standing.setup);
      return setup ? standingSection(standing, setup) : [];
    });
    fill(list, ...sections, sections.length === 0 && html("p", {}, none));
  };
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    sayInModal(await importRecords(file));
    picker.value = "";
    draw();
  });

  draw();
  openModal({
    kind: "records",
    title,
    content: [list, picker],
    actions: [
      button({ click: exportRecords }, words.records.export),
      button({ click: () => picker.click() }, words.records.import),
    ],
  });
}
