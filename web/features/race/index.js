// Racing a friend's finished game, which comes and goes back in a link.
import { codeIn } from "../../platform/framing.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { enterAttempt, runnerIn } from "./attempts.js";

/** @import { Hooks, Table } from "../../table/index.js" */

export { raceMessage } from "./link.js";

/** @type {Hooks["readLink"]} */
export const readLink = async ({ fragment }) => ({ race: codeIn(fragment.get("race") ?? "") });

/** @type {Hooks["openLink"]} */
export async function openLink(table, { fragment }) {
  const { race } = table.game;
  if (typeof race !== "string") return; // Its game could not be dealt, and the table has said so.
  const { error } = table.engine.race(race);
  if (error)
    return showNotice(
      () => (words.race.errors[error] ?? words.race.errors.damaged) + words.race.alone,
    );
  const { meetLink } = await import("./outcome.js");
  // The page has to finish opening before anyone can answer.
  table.askWho().then(() => meetLink(table, codeIn(fragment.get("to") ?? "") || undefined));
}

/** Who won, and the finished game on the table beside the friend's. @param {Table} table */
export async function ending(table) {
  const { game } = table;
  const played = table.engine.replayCode();
  // Nobody else can know a fresh deal until it is shared.
  if (typeof played !== "string" || game.view.origin === "fresh") return undefined;
  const first = await enterAttempt(runnerIn(game), game.view, played).catch(() => played);
  return game.race
    ? (await import("./outcome.js")).comparisonAfter(table, played, first)
    : undefined;
}

/** For the review. @param {Table} table */
export const raceSection = async (table) => (await ending(table))?.section;

/** For the records. */
export const racesSection = async () => (await import("./history.js")).racesSection();
