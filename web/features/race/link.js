// A finished game as a link. `race` in its fragment is the sender's game, and `to` the one it answers.
import { readSave } from "../../engine/index.js";
import { findDeck, sidesOf } from "../../household/decks/index.js";
import { linkTo } from "../../platform/address.js";
import { dailyLabel } from "../../table/index.js";
import { language, words } from "../../words/language.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { codeOf, contestBetween, enterAttempt, replayOf, runnerIn } from "./attempts.js";
import { runText } from "./phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Replay } from "../../household/games.js" */
/** @import { Contest } from "../../household/races.js" */

/**
 * It does not where a deck's rows were chosen, and not drawn by the deal.
 * @param {string} save
 * @param {View} view
 * @param {string} code
 */
async function linkDealsIt(save, view, code) {
  const deck = view.setup.faces === "deck" && (await findDeck(view.setup.deck));
  const { engine } = readSave(save);
  if (deck) engine?.start(view.dealQuery, 0, sidesOf(deck));
  return engine && !engine.race(code).error;
}

/** @param {Contest} contest @param {View} view */
function replyText(contest, view) {
  const { results, replies } = words.race;
  return [
    [words.title, setupTitle(view.setup), dailyLabel(view)].filter(Boolean).join(words.dot),
    results(runText(contest.own), runText(contest.rival)),
    replies[contest.outcome],
  ].join("\n");
}

/**
 * For one person's finished game: a link to the attempt that counts, and to the race that it answers.
 * @param {Replay} game
 * @param {View} view
 * @param {string} [deck] As a link carries it.
 * @returns {Promise<{ url: string, invitation: string, text?: string } | undefined>}
 */
export async function raceMessage(game, view, deck) {
  const { save, race } = game;
  const [played, runner] = [codeOf(save), runnerIn(game)];
  if (!played || !(await linkDealsIt(save, view, played))) return undefined;
  const code = await enterAttempt(runner, view, played).catch(() => played);
  const contest = race ? contestBetween(runner, save, code, race) : undefined;
  const { seeResult, invitation, raceFirst } = words.race;
  const first = code !== played && replayOf(save, code);
  // The query says that it is a race too, so that a link that has lost its fragment can tell.
  const query = `${view.dealQuery}&lang=${language}&race`;
  return {
    url: linkTo(query, { deck, race: code, to: contest?.code }),
    invitation: contest ? seeResult : first ? raceFirst(runText(first)) : invitation,
    text: contest && replyText(contest, view),
  };
}
