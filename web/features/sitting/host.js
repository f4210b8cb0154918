// A sitting's game on the table.
import { words } from "../../words/language.js";
import { levelName } from "../../words/phrases.js";
import { tallyOf } from "./phrases.js";
import { begin, dealNewest, playNext, progressOf } from "./plan.js";
import { isSitting, namesOf, peopleOf, plainSitting, setupOf } from "./sitting.js";
import { keepSitting, latestOf } from "./storage.js";

/** @import { Host, Table } from "../../table/index.js" */
/** @import { Sitting } from "./sitting.js" */

/** The last game to end and its sitting, to come back to after a retry. @type {{ deal: number, sitting: Sitting } | undefined} */
let ended;

/** @param {Table} table */
export const sittingAt = ({ game: { activity } }) =>
  isSitting(activity) ? latestOf(activity) : undefined;

/**
 * @param {Sitting} sitting
 * @param {Table} table
 */
function withGame(sitting, { engine }) {
  const score = engine.scoreAfter(sitting.score);
  return "error" in score ? sitting : { ...sitting, score };
}

/** What a finished game that was part of nothing would begin. @param {Table} table */
const sittingFrom = (table) =>
  withGame(plainSitting(table.game.view.setup, table.game.typedNames), table);

/** The owner's duel, with whatever names, and whoever moves first. @param {Sitting} sitting */
const isPlainDuel = (sitting) =>
  setupOf(sitting).isClassic && sitting.seats.length === 2 && !sitting.evensUp;

/**
 * @param {Table} table
 * @param {unknown} activity
 * @returns {Host}
 */
export function host(table, activity) {
  if (!isSitting(activity)) return {};
  // The label is drawn at every pick, which should not wait for storage.
  let sitting = latestOf(activity);
  const next = () => playNext(table, sitting, table.game.deck);
  const leave = table.on("changed", (events) => {
    if (!events.some(({ type }) => type === "end")) return;
    sitting = withGame(latestOf(sitting), table);
    keepSitting(sitting);
    ended = { deal: table.game.view.deal, sitting };
  });
  return {
    label: () => tallyOf(sitting),
    again: next,
    reset: () =>
      isPlainDuel(sitting)
        ? table.deal({ query: setupOf(sitting).baseQuery, names: namesOf(sitting) })
        : next(),
    leave,
  };
}

/** A rematch begins a sitting, so that its score lasts. Alone there is none to keep. @param {Table} table */
export function again(table) {
  const { view, typedNames: names, deck } = table.game;
  if (view.origin === "retry" && ended?.deal === view.deal)
    return playNext(table, ended.sitting, deck);
  if (view.scores.length > 1) return begin(table, sittingFrom(table), deck);
  return dealNewest(table, { query: view.setup.rematchQuery, names, deck });
}

/**
 * Only someone who chose ぴったり hears of their rank, and of each promotion once.
 * @param {Table} table
 * @param {Sitting} sitting
 */
async function rankRemarks({ game: { view, names } }, sitting) {
  const computer = sitting.seats.findIndex(({ justRight }) => justRight);
  const [seat] = peopleOf(sitting);
  const person = sitting.seats[seat]?.person ?? null;
  if (computer < 0 || person === null) return [];
  const { opponent, newHigh } = await progressOf(person);
  if (opponent === view.setup.players[computer]) return [];
  const { promoted, nextOpponent } = words.sitting;
  return [newHigh ? promoted(names[seat], levelName(opponent)) : nextOpponent(levelName(opponent))];
}

/** @param {Table} table */
export async function ending(table) {
  const { view, names, activity } = table.game;
  if (!activity && view.origin !== "retry" && names.length > 1)
    ended = { deal: view.deal, sitting: sittingFrom(table) };
  const sitting = sittingAt(table);
  if (!sitting?.score || names.length === 1) return undefined;
  const { games, wins } = sitting.score.all;
  const standing = names
    .map((name, seat) => words.sitting.wins(name, wins[seat]))
    .join(words.comma);
  return { remarks: [...(games > 1 ? [standing] : []), ...(await rankRemarks(table, sitting))] };
}
