// How a race on the table came out: in its result, or at once when both games have been played.
import { html, nothing } from "lit-html";
import { whoPlays } from "../../household/who/index.js";
import { button, note } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { contestBetween, enterAttempt, firstAttemptAt, replayOf, runnerIn } from "./attempts.js";
import { comparisonOf, figuresOf } from "./comparison.js";
import { othersOutcomeText, reasonText } from "./phrases.js";
import { watch } from "./playback.js";

/** @import { Contest } from "../../household/races.js" */
/** @import { Table } from "../../table/index.js" */

/**
 * @param {Table} table
 * @param {Contest} contest
 * @param {string} [ownCode] The game to send back, if the friend has yet to see it.
 */
function choices(table, { code }, ownCode) {
  const saveOf = (/** @type {string} */ one) => replayOf(table.engine.save(), one)?.save ?? "";
  const { seats, view } = table.game;
  const sendBack = (/** @type {string} */ own) =>
    table.open(
      "share",
      view.over ? undefined : { id: "", at: 0, save: saveOf(own), seats, race: code },
    );
  return html`<div class="button-row">
    ${ownCode ? button(words.race.sendBack, () => sendBack(ownCode)) : nothing}
    ${button(words.race.watch, () => watch(table, saveOf(code)))}
  </div>`;
}

/** For the result and the review. @param {Table} table @param {string} played @param {string} first */
export async function comparisonAfter(table, played, first) {
  const { game, engine } = table;
  const contest = game.race && contestBetween(runnerIn(game), engine.save(), first, game.race);
  if (!contest) return undefined;
  const isPractice = played !== first;
  const remark = () =>
    isPractice ? html`<p class="note practice">${words.race.firstCounts}</p>` : nothing;
  return {
    title: isPractice ? undefined : words.race.outcomes[contest.outcome],
    section: await comparisonOf(contest, () => [remark(), choices(table, contest, first)]),
  };
}

/**
 * Opens over the fresh deal, which is left to practise on.
 * @param {Table} table
 * @param {Contest} contest
 * @param {string} [toSendBack] The own game, unless the friend knows the outcome.
 */
async function openOutcome(table, contest, toSendBack) {
  const comparison = await comparisonOf(contest, () => choices(table, contest, toSendBack));
  const screen = openScreen({
    kind: "comparison",
    title: () => words.race.title,
    content: () => comparison,
    actions: () => [
      button(words.race.newDeal, table.again, "primary"),
      button(words.race.practise, () => screen.close()),
    ],
  });
}

/**
 * A reply may be read by a whole group, so neither game is this person's until they say so.
 * @param {Table} table
 * @param {Contest} contest
 * @param {string} answered
 */
function openOthersRace(table, contest, answered) {
  async function claim() {
    const person = table.game.seats[0].person ?? (await whoPlays());
    if (!person) return;
    screen.close();
    table.amend({ seats: [{ person }] });
    await enterAttempt(runnerIn(table.game), table.game.view, answered);
    await meetLink(table, answered);
  }
  const screen = openScreen({
    kind: "comparison",
    title: () => words.race.title,
    content: () =>
      html`<section class="race"><h3>${othersOutcomeText(contest)}</h3><p>${reasonText(contest)}</p>${figuresOf(contest, words.race.others)}${note(words.race.whose)}</section>`,
    actions: () => [
      button(words.race.notMine, () => screen.close(), "primary"),
      button(words.race.mine, claim),
    ],
  });
}

/**
 * Says what a race's link means to whoever has opened it.
 * @param {Table} table
 * @param {string} [answered] The game that it is a reply to.
 */
export async function meetLink(table, answered) {
  const { game, kept, engine } = table;
  const [runner, code, save] = [runnerIn(game), `${game.race}`, engine.save()];
  const first = await firstAttemptAt(runner, game.view);
  if (table.kept !== kept) return;
  // Whoever opens a reply of their own sees it from their side.
  const [ownCode, friends] = first === code ? [code, answered] : [first ?? answered, code];
  const contest = ownCode && friends ? contestBetween(runner, save, ownCode, friends) : undefined;
  if (first) {
    table.amend({ isPractice: true });
    await enterAttempt(runner, game.view, first);
    const isReply = first === code || first === answered;
    if (contest) await openOutcome(table, contest, isReply ? undefined : first);
    else showNotice(() => words.race.ownLink);
  } else if (contest) openOthersRace(table, contest, `${answered}`);
  else if (answered) showNotice(() => words.race.replyCut);
}
