// Today's words: one round after another, until the engine says that the day is done.
import { Engine } from "../../engine/index.js";
import { studyDay } from "../../household/study/due.js";
import { leadingOn } from "../../table/index.js";
import { words } from "../../words/language.js";
import { learningOf, noteAnswers, noteRest, outlineOf, progressOf } from "./progress.js";
import { showCourse } from "./screens/course.js";
import { showNewWords } from "./screens/new-words.js";
import { showSummary } from "./screens/summary.js";
import { deckNow, knowing, learnerOf, study } from "./series.js";

/** @import { Plan } from "../../engine/series.js" */
/** @import { WordsPlan } from "../../engine/study.js" */
/** @import { Kind, Table } from "../../table/index.js" */

/** The new words that were last shown, which neither Reset nor a replacement shows again. @type {Set<string>} */
const shown = new Set();

/** @param {Table} table @param {number[]} fresh */
function introduce(table, fresh) {
  const { deck, series } = table.game;
  if (!deck || !series) return;
  const [today, { keys }] = [studyDay(), outlineOf(deck)];
  const markOf = (/** @type {number} */ row) => `${series.id} ${today} ${keys[row - 1]}`;
  const rows = fresh.filter((row) => !shown.has(markOf(row)));
  if (rows.length === 0) return;
  showNewWords(deck, rows, (known) => {
    shown.clear();
    for (const row of fresh) shown.add(markOf(row));
    if (known.length === 0) return;
    const answer = Engine.wordAnswer(today, "set-aside");
    noteAnswers(
      learnerOf(series),
      deck,
      known.map((row) => ({ row, answer })),
    );
    table.again();
  });
}

/** @type {Kind} */
export const today = {
  goesOnByItself: true,
  know: knowing((series, deck) => learningOf(learnerOf(series), deck)),

  dealt(table, plan) {
    const { game } = table;
    if (game.deck) noteRest(learnerOf(game), game.deck, 0);
    introduce(table, /** @type {Plan & WordsPlan} */ (plan).fresh);
  },

  async over(table, series) {
    const [person, deck] = [learnerOf(series), await deckNow(series)];
    if (!deck) return;
    const progress = await progressOf(person, deck);
    noteRest(person, deck, progress.restDays);
    const more = () => study(table, person, deck, progress.more);
    const details = () => showCourse(table, person, deck);
    showSummary(table, { person, deck, progress }, { more, details });
  },

  host(table) {
    const { series, known = {} } = table.game;
    if (!series) return {};
    const { left } = /** @type {Partial<WordsPlan>} */ (Engine.next(series, known));
    const label = () =>
      left && !table.game.view.over ? words.study.round(left) : words.study.today;
    return { ...leadingOn(table), label };
  },
};
