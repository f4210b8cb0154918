// A finished game as a link. `race` in its fragment is the sender's game, and `to` the one it answers.
import { readSave } from "../../engine/index.js";
import { findDeck, sidesOf } from "../../household/decks/index.js";
import { linkTo } from "../../platform/address.js";
import { dailyLabel } from "../../table/index.js";
import { language, words } from "../../words/language.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { codeOf, contestBetween, enterAttempt, replayOf } from "./attempts.js";
import { runText } from "./phrases.js";

/** @import { Hooks, Shared } from "../../table/index.js" */

/** It does not where a deck's rows were chosen, and not drawn by the deal. @param {Shared} game @param {string} code */
async function linkDealsIt({ view, save }, code) {
  const deck = view.setup.faces === "deck" && (await findDeck(view.setup.deck));
  const { engine } = readSave(save);
  if (deck) engine?.start(view.dealQuery, 0, sidesOf(deck));
  return engine && !engine.race(code).error;
}

/** The attempt that counts, and the race that it answers. @param {Shared} game */
async function entryOf(game) {
  const { view, save, race } = game;
  const played = codeOf(save);
  if (!played || !(await linkDealsIt(game, played))) return undefined;
  const code = await enterAttempt(view, played);
  return {
    code,
    isPractice: code !== played,
    contest: race ? contestBetween(save, code, race) : undefined,
  };
}

/** @type {Hooks["shareText"]} */
export async function shareText(game) {
  const contest = game.race && (await entryOf(game))?.contest;
  if (!contest) return undefined;
  const { results, replies } = words.race;
  const heading = [words.title, setupTitle(game.view.setup), dailyLabel(game.view)];
  return [
    heading.filter(Boolean).join(words.dot),
    results(runText(contest.own), runText(contest.rival)),
    replies[contest.outcome],
  ].join("\n");
}

/** @type {Hooks["shareLink"]} */
export async function shareLink(game) {
  const entry = await entryOf(game);
  if (!entry) return undefined;
  const { code, contest, isPractice } = entry;
  const { seeResult, invitation, raceFirst } = words.race;
  const first = isPractice && replayOf(game.save, code);
  // The query says that it is a race too, so that a link that has lost its fragment can tell.
  const query = `${game.view.dealQuery}&lang=${language}&race`;
  return {
    url: linkTo(query, { deck: game.deck, race: code, to: contest?.code }),
    invitation: contest ? seeResult : first ? raceFirst(runText(first)) : invitation,
  };
}
