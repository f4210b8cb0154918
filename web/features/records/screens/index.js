import { html, nothing } from "lit-html";
import { button, note } from "../../../ui/controls.js";
import { chooseFile } from "../../../ui/files.js";
import { confirmThen, Loaded, Paged } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { records } from "../records.js";
import { isResult } from "../results.js";
import { standingsOf } from "../standings.js";
import { recentGames } from "./games.js";
import { openPeople } from "./people.js";
import { standingView } from "./standings.js";
import { exportRecords, importRecords } from "./transfer.js";
import "./records.css";

export { openUnfinished } from "./games.js";

/** @import { Table } from "../../../table/index.js" */

const FILE_TYPES = ".json,.txt,application/json,text/plain";

/** @param {Table} table */
async function readAll(table) {
  const { results, damaged, isUnread } = await records.results();
  const features = await table.features();
  return {
    count: results.length,
    standings: standingsOf(results),
    damaged,
    isUnread,
    replays: await records.replays(),
    sections: await Promise.all(features.map((feature) => feature.recordsSection?.(table))),
    isKept: await navigator.storage?.persisted().catch(() => false),
  };
}

/** @param {Table} table */
export function openRecords(table) {
  const stored = new Loaded(() => readAll(table));
  const [recent, bySetup] = [new Paged("games", 3), new Paged("standings", 10)];
  const days = { daily: new Paged("days", 14), relaxed: new Paged("days", 14) };

  /** @type {import("./standings.js").Deleter} */
  function deleter(label, question, isUnwanted) {
    async function erase() {
      await records.delete(isUnwanted);
      await stored.reload();
      say(words.records.deleted);
    }
    return button(label, () => confirmThen(question, words.records.doDelete, erase), "quiet");
  }

  /** @param {Awaited<ReturnType<typeof readAll>>} all */
  function overview({ count, standings, damaged, isUnread, replays, sections, isKept }) {
    const said = words.records;
    const dropDamaged = deleter(said.deleteDamaged, said.askDeleteDamaged, (one) => !isResult(one));
    return [
      isUnread && html`<p class="damage">${said.unread}</p>`,
      damaged > 0 && html`<p class="damage">${said.damaged(damaged)}${dropDamaged}</p>`,
      replays.length > 0 && recentGames(table, replays, recent),
      ...sections,
      count > 0
        ? bySetup.view(standings, (standing) => standingView(standing, deleter, days))
        : !isUnread && html`<p>${said.none}</p>`,
      note(said.whereKept, isKept ? said.persisted : said.mayBeCleared),
      count > 0 && deleter(said.deleteAll, said.askDeleteAll(count + damaged), () => true),
    ].map((part) => part || nothing);
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function chosen({ target: input }) {
    if (!input.files?.[0]) return;
    await importRecords(table, input.files[0]);
    input.value = "";
    stored.reload();
  }

  const calendar = () =>
    button(words.daily.calendar, () => table.open("daily", { calendar: true }));
  openScreen({
    kind: "records",
    title: () => words.records.title,
    content: () => html`
      <div class="button-row">
        ${button(words.records.people.title, () => openPeople(table))}
        ${table.has("daily") ? calendar() : nothing}
      </div>
      ${stored.view(overview)}
      <input type="file" id="records-file" accept=${FILE_TYPES} hidden @change=${chosen}>`,
    actions: () => [
      button(words.records.export, () => exportRecords(table)),
      button(words.records.import, () =>
        chooseFile(/** @type {HTMLInputElement} */ (document.getElementById("records-file"))),
      ),
    ],
    shown: stored.reload,
  });
}
