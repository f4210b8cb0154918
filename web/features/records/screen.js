import { html, nothing } from "lit-html";
import { eraseAllOf, eraseRecords } from "../../household/erasure.js";
import { contests } from "../../household/races.js";
import { damagedResults } from "../../household/results/collections.js";
import { allResults, countDamaged, latestReplays } from "../../household/results/index.js";
import { button } from "../../ui/controls.js";
import { confirmThen, Loaded, Paged } from "../../ui/lists.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { racesSection } from "../race/index.js";
import { recentGames } from "./games.js";
import { standingsOf, standingView } from "./standings.js";
import "./records.css";

/** @import { Table } from "../../table/index.js" */

async function readAll() {
  const results = await allResults();
  return {
    count: results.length,
    standings: standingsOf(results),
    damaged: await countDamaged(results),
    replays: await latestReplays(),
    races: await racesSection(),
    hasRaces: (await contests.count()) > 0,
  };
}

/** @param {Table} table */
export function openRecords(table) {
  const stored = new Loaded(readAll);
  const [recent, bySetup] = [new Paged("games", 3), new Paged("standings", 10)];
  const days = { daily: new Paged("days", 14), relaxed: new Paged("days", 14) };

  /** @type {import("./standings.js").Deleter} */
  function deleter(label, question, erase) {
    async function act() {
      await erase();
      await stored.reload();
      say(words.records.deleted);
    }
    return button(label, () => confirmThen(question, words.records.doDelete, act), "quiet");
  }

  /** @param {Awaited<ReturnType<typeof readAll>>} all */
  function overview({ count, standings, damaged, replays, races, hasRaces }) {
    const said = words.records;
    const dropDamaged = deleter(said.deleteDamaged, said.askDeleteDamaged, () =>
      eraseAllOf([damagedResults]),
    );
    return [
      damaged > 0 && html`<p class="damage">${said.damaged(damaged)}${dropDamaged}</p>`,
      replays.length > 0 && recentGames(table, replays, recent),
      races,
      count > 0
        ? bySetup.view(standings, (standing) => standingView(standing, deleter, days))
        : html`<p>${said.none}</p>`,
      (count > 0 || hasRaces) &&
        deleter(said.deleteAll, said.askDeleteAll(count + damaged), eraseRecords),
    ].map((part) => part || nothing);
  }

  openScreen({
    kind: "records",
    title: () => words.records.title,
    content: () => stored.view(overview),
    actions: () => [
      button(words.people.title, () => table.open("people")),
      button(words.backup.title, () => table.open("backup")),
    ],
    shown: stored.reload,
  });
}
