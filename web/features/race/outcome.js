// How a race on the table came out: in its result, or at once when both games have been played.
import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { contestBetween, disownAttempt, enterAttempt, replayOf } from "./attempts.js";
import { comparisonOf } from "./comparison.js";
import { watch } from "./playback.js";
import { removeContest } from "./storage.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Contest } from "./types.js" */

/**
 * @param {Table} table
 * @param {Contest} contest
 * @param {string} [ownCode] The game to send back, if the friend has yet to see it.
 */
function choices(table, { code }, ownCode) {
  const saveOf = (/** @type {string} */ one) => replayOf(table.engine.save(), one)?.save ?? "";
  const sendBack = (/** @type {string} */ own) =>
    table.open(
      "share",
      table.game.view.over ? undefined : { id: "", save: saveOf(own), race: code },
    );
  return html`<div class="button-row">
    ${ownCode && table.has("share") ? button(words.race.sendBack, () => sendBack(ownCode)) : nothing}
    ${button(words.race.watch, () => watch(table, saveOf(code)))}
  </div>`;
}

/** For the result and the review. @param {Table} table @param {string} played @param {string} first */
export function raceSection(table, played, first) {
  const { race } = table.game;
  const contest = race ? contestBetween(table.engine.save(), first, race) : undefined;
  const remark = () =>
    played === first ? nothing : html`<p class="note practice">${words.race.firstCounts}</p>`;
  return contest && comparisonOf(contest, () => [remark(), choices(table, contest, first)]);
}

/**
 * Opens over the fresh deal, which is left to practise on.
 * @param {Table} table
 * @param {Contest} contest
 * @param {object} source
 * @param {string} source.ownCode
 * @param {boolean} source.isReply The friend knows the outcome.
 * @param {boolean} source.isAssumed Only the link says that the own game is this person's.
 */
export async function openOutcome(table, contest, { ownCode, isReply, isAssumed }) {
  const { view, deck, typedNames: names } = table.game;
  await enterAttempt(view, ownCode);
  const comparison = await comparisonOf(contest, () =>
    choices(table, contest, isReply ? undefined : ownCode),
  );

  // A reply may be read by a whole group.
  async function playInstead() {
    await Promise.allSettled([removeContest(contest.code), disownAttempt(view)]);
    table.deal({
      query: view.dealQuery,
      deck,
      names,
      race: contest.code,
      activity: { feature: "race" },
    });
  }
  const screen = openScreen({
    kind: "comparison",
    title: () => words.race.title,
    content: () => comparison,
    actions: () => [
      button(words.race.newDeal, table.again, "primary"),
      isAssumed
        ? button(words.race.notMine, playInstead)
        : button(words.race.practise, () => screen.close()),
    ],
  });
}
