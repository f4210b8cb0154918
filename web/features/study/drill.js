// Words outside the schedule: the ones that were missed, by ear, face down, or any of the deck's.
import { Engine } from "../../engine/index.js";
import { newSeries } from "../../household/series.js";
import { randomUint32 } from "../../platform/ids.js";
import { expectSpeech } from "../../platform/speech.js";
import { leadingOn } from "../../table/index.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { facesOf } from "../decks/index.js";
import { outlineOf } from "./progress.js";
import { knowing, withDeck } from "./series.js";

/** @import { DrillPlan, DrillWay } from "../../engine/study.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Kind, Table } from "../../table/index.js" */

/**
 * @template Row
 * @typedef {object} Drill
 * @property {DrillWay} way
 * @property {Row[]} [wanted] The most wanted first.
 * @property {Row[]} [spare] To fill a round up.
 * @property {0 | 1} [spoken] The column that is only heard.
 * @property {number} [seconds]
 */

/** More than any drill gets through, so that its series stays small. */
const MOST_ROWS = 100;

/**
 * Its series holds the rows' keys, which outlast an edit.
 * @param {Table} table
 * @param {string} person
 * @param {Deck} deck
 * @param {Drill<number>} asked
 */
export function startDrill(table, person, deck, { wanted = [], spare = [], ...how }) {
  const { keys } = outlineOf(deck);
  /** @param {number[]} rows */
  const keysOf = (rows) => rows.slice(0, MOST_ROWS).map((row) => keys[row - 1]);
  const asked = { ...how, wanted: keysOf(wanted), spare: keysOf(spare) };
  if (how.way === "listening") expectSpeech();
  return table.play(withDeck(newSeries("drill", [{ person }], asked), deck));
}

/** For any game that is dealt or continued. @param {Table} table */
export function hideSpokenSide(table) {
  const { series, deck } = table.game;
  if (series?.kind !== "drill" || series.asked.way !== "listening") return;
  expectSpeech();
  table.amend({ faces: facesOf(deck, { spoken: series.asked.spoken }) });
}

/** @type {Kind} */
export const drill = {
  goesOnByItself: true,

  know: knowing(({ asked }, deck) => {
    const { keys, entries } = outlineOf(deck);
    const rowsOf = (/** @type {string[]} */ own = []) => own.map((key) => keys.indexOf(key) + 1);
    const [wanted, spare] = [rowsOf(asked.wanted), rowsOf(asked.spare)];
    return { entries, wanted, spare, seed: randomUint32() };
  }),

  over: () => showNotice(() => words.study.nothingToAsk),

  host(table) {
    const { series, known = {} } = table.game;
    if (!series) return {};
    const { way } = /** @type {Drill<string>} */ (series.asked);
    if (way === "face-up") return {};
    const { round = 1, rounds = 1 } = /** @type {Partial<DrillPlan>} */ (
      Engine.next(series, known)
    );
    const place = rounds > 1 ? ` ${round}/${rounds}` : "";
    const label = () => words.study.drills[way] + place;
    return round < rounds ? { ...leadingOn(table), label } : { label };
  },
};
