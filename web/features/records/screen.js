import { Engine } from "../../engine/index.js";
import { lineChart } from "../../ui/chart.js";
import { note, section } from "../../ui/controls.js";
import { button, node } from "../../ui/dom.js";
import { figures } from "../../ui/figures.js";
import { confirmThen, pagedList, storedBox } from "../../ui/lists.js";
import { openModal, sayInModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";
import { attemptText, dayText, deckDetails } from "../../words/record-phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { openCalendar } from "../daily/calendar.js";
import { recentGames } from "./game-lists.js";
import { archive } from "./index.js";
import { openPeople } from "./people-screens.js";
import { isResult } from "./results.js";
import { bestOf, countOf, groupOf, standingsOf, trendOf } from "./standings.js";
import { fileControls } from "./transfer.js";

/** @import { App } from "../../table/app.js" */
/** @import { Setup } from "../../engine/engine.js" */
/** @import { Result } from "./types.js" */
/** @import { Standing } from "./standings.js" */
/** @typedef {(label: string, question: string, isUnwanted: (stored: unknown) => boolean) => HTMLElement} Deleter */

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

/** @param {Result[]} results */
function dayList(results) {
  const latestFirst = [...results].sort((one, other) =>
    `${one.daily}` < `${other.daily}` ? 1 : -1,
  );
  /** @param {Result} result */
  const row = (result) => [
    node("time", { datetime: `${result.daily}` }, dayText(`${result.daily}`)),
    " ",
    node("span", {}, attemptText(result)),
  ];
  return pagedList(latestFirst, row, { kind: "days", first: 14 });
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
 */
function standingSection(standing, deleter) {
  const { records } = words;
  const { group, results } = standing;
  const last = results[results.length - 1];
  const { setup } = Engine.check(last.setup);
  const dailyTitle = last.daily && (last.relaxed ? records.days.relaxed : words.modes.daily);
  const title = dailyTitle || (setup ? setupTitle(setup) : records.unreadable);
  const details = setup ? deckDetails(setup, last.deckTitle) : records.unknownSetup;
  const drawn = section(
    title,
    note(details),
    setup && totals(standing, setup),
    ...(setup ? trend(standing, setup) : []),
    last.daily && dayList(results),
    deleter(
      records.delete,
      records.askDelete(title + words.dot + details, results.length),
      (stored) => isResult(stored) && groupOf(stored) === group,
    ),
  );
  drawn.dataset.standing = group;
  return drawn;
}

/** @param {App} app */
export function openRecords(app) {
  const { records } = words;

  /** @type {Deleter} */
  function deleter(label, question, isUnwanted) {
    async function erase() {
      await archive.delete(isUnwanted);
      await redraw();
      sayInModal(records.deleted);
    }
    return button(
      { class: "quiet", click: () => confirmThen(question, records.doDelete, erase) },
      label,
    );
  }

  const { box, redraw } = storedBox(async () => {
    const { results, damaged, isUnread } = await archive.results();
    const replays = await archive.replays();
    const isKept = await navigator.storage?.persisted().catch(() => false);
    const standings = pagedList(
      standingsOf(results),
      (standing) => [standingSection(standing, deleter)],
      { kind: "standings", first: 10 },
    );
    return [
      isUnread && node("p", { class: "damage" }, records.unread),
      damaged > 0 &&
        node(
          "p",
          { class: "damage" },
          records.damaged(damaged),
          deleter(records.deleteDamaged, records.askDeleteDamaged, (stored) => !isResult(stored)),
        ),
      replays.length > 0 && recentGames(replays, app),
      results.length > 0 ? standings : !isUnread && node("p", {}, records.none),
      note(records.whereKept, isKept ? records.persisted : records.mayBeCleared),
      results.length > 0 &&
        deleter(records.deleteAll, records.askDeleteAll(results.length + damaged), () => true),
    ];
  });
  const { picker, actions } = fileControls(redraw);
  const ways = node(
    "div",
    { class: "button-row" },
    button({ click: () => openPeople(app) }, records.people.title),
    button({ click: () => openCalendar(app) }, records.days.title),
  );
  openModal({ kind: "records", title: records.title, content: [ways, box, picker], actions });
}
