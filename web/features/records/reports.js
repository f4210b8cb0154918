// The reports of games, which wait in localStorage until the database has them.
import { Engine, readSave } from "../../engine/index.js";
import { isTextList } from "../../platform/shapes.js";
import * as store from "../../platform/store.js";
import * as people from "../people/index.js";
import { isResult, trimmed } from "./results.js";

/** @import { Entry, Report } from "./types.js" */

/**
 * Completes a report with who sat where, and what each recalled.
 * @param {Report} report
 */
export function entryOf(report) {
  const { id, at, game } = report;
  const view = game && isTextList(game.names) && readSave(game.save).engine?.view();
  if (!view) return { result: trimmed(report) };
  const { save, names, deckTitle, lineage, race, seenBefore } = game;
  const recalls = seenBefore ? [] : Engine.recalls(save);
  const seats = people.personsOf(view.setup.players, names).map((person, seat) => ({
    person,
    pairs: view.scores[seat],
    recall: (person !== null && Array.isArray(recalls) && recalls[seat]) || null,
  }));
  return {
    result: trimmed({ ...report, seats }),
    replay: { id, at, over: true, save, names, deckTitle, lineage, race },
  };
}

/** Those that wait, and a way to clear those that have not changed since. */
export function waitingReports() {
  const found = store
    .keysStartingWith(store.REPORT)
    .map((key) => ({ key, text: store.readText(key), report: store.read(key) }));
  /** @type {Entry[]} */
  const entries = found.flatMap(({ key, text, report }) => {
    if (isResult(report)) return entryOf(report);
    // Another tab may have moved it a moment ago.
    return text === null ? [] : { key: key.slice(store.REPORT.length), damaged: text };
  });
  const clear = () => {
    for (const { key, text } of found) if (store.readText(key) === text) store.remove(key);
  };
  return { entries, clear };
}
