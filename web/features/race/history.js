// The races in the records.
import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { everyone } from "../../household/people.js";
import { contests, raceKey } from "../../household/races.js";
import { dayText, dayTitle } from "../../household/results/index.js";
import { dateOf } from "../../platform/dates.js";
import { button, entry, note } from "../../ui/controls.js";
import { confirmThen, Paged } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { comparisonOf, redrawn } from "./comparison.js";
import { friendName, headToHead, outcomeText, ownName, pairingOf, runText } from "./phrases.js";

/** @import { Contest } from "../../household/races.js" */

/** When it was run, and on what. @param {Contest} contest */
function occasionOf({ at, query }) {
  const { setup, daily } = Engine.check(query);
  const game = setup && (daily ? dayTitle(daily, setup.time === "none") : setupTitle(setup));
  return [dayText(dateOf(at)), game].filter(Boolean).join(words.dot);
}

/** @param {Contest} contest */
async function openContest(contest) {
  const comparison = await comparisonOf(contest);
  async function erase() {
    await contests.remove(raceKey(contest.person, contest.code));
    screen.close();
  }
  const screen = openScreen({
    kind: "comparison",
    title: () => words.race.title,
    content: () => [note(occasionOf(contest)), comparison],
    actions: () =>
      button(words.race.delete, () =>
        confirmThen(words.race.askDelete, words.records.doDelete, erase),
      ),
  });
}

/** @param {Contest} contest */
function row(contest) {
  const figures = [
    `${ownName(contest)} ${runText(contest.own)}`,
    `${friendName(contest)} ${runText(contest.rival)}`,
  ];
  const details = html`${figures.join(words.dot)}<br>${occasionOf(contest)}`;
  return entry(outcomeText(contest), details, () => openContest(contest));
}

export async function racesSection() {
  const all = (await contests.all()).sort((one, other) => other.at - one.at);
  if (all.length === 0) return nothing;
  const list = new Paged("games", 3);
  const pairings = new Map(all.filter(({ friend }) => friend).map((one) => [pairingOf(one), one]));
  const tallies = [...pairings.values()].map(
    (one) =>
      html`<p class="race-tally">${everyone().length > 1 ? ownName(one) + words.dot : ""}${headToHead(all, one)}</p>`,
  );
  return html`<details open class="races"><summary>${words.race.races}</summary>${tallies}${redrawn(() => list.view(all, row))}</details>`;
}
