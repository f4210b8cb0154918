import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import { button, entry, note, onEnter, section } from "../../../ui/controls.js";
import { figures } from "../../../ui/figures.js";
import { confirmThen, Loaded, Paged } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { levelName } from "../../../words/phrases.js";
import {
  ageOf,
  cleanName,
  idsOf,
  isTooLong,
  MOST_CHARACTERS,
  nameOf,
  personNamed,
} from "../../people/index.js";
import { careerOf } from "../careers.js";
import { personName } from "../phrases.js";
import { records } from "../records.js";
import { progressView } from "./progress.js";

/** @import { Table } from "../../../table/index.js" */
/** @typedef {{ id: string, recalls: string[] }} Player */

/** @param {Player} player */
function rankText({ id, recalls }) {
  const { noRank, provisional } = words.records.people;
  const progress = Engine.rankOf(recalls, ageOf(id));
  if ("error" in progress || !progress.rank) return noRank;
  return progress.provisional ? provisional(levelName(progress.rank)) : levelName(progress.rank);
}

/** Those who have finished a game, and then those who have only been named. @returns {Promise<Player[]>} */
async function everyone() {
  const players = await records.people();
  const newcomers = (await records.namesUsed())
    .map((name) => ({ id: personNamed(name), recalls: [] }))
    .filter((newcomer) => !players.some(({ id }) => id === newcomer.id));
  return [...players, ...newcomers];
}

/** @param {Table} table */
export function openPeople(table) {
  const [people, list] = [new Loaded(everyone), new Paged("games", 12)];
  /** @param {Player} player */
  const row = (player) =>
    entry(personName(player.id), rankText(player), () => openPerson(table, player.id));
  openScreen({
    kind: "people",
    title: () => words.records.people.title,
    content: () => [people.view((all) => list.view(all, row)), note(words.records.people.hint)],
    shown: people.reload,
  });
}

/**
 * @param {Table} table
 * @param {string} id
 */
function openPerson(table, id) {
  let typed = nameOf(id);
  const meetings = new Paged("days", 8);
  const stored = new Loaded(async () => ({
    ...careerOf(id, (await records.results()).results),
    recalls: await records.recallsOf(id),
  }));

  /** @param {string | null} name Null removes them. */
  async function change(name) {
    const ids = idsOf(id);
    const renamed = await records.rename(id, name, table.game.typedNames);
    table.amend({ typedNames: renamed });
    if (name === null) {
      for (const { forgetPerson } of await table.features())
        for (const one of ids) forgetPerson?.(one);
      return screen.close();
    }
    [id] = idsOf(id);
    await stored.reload();
  }

  async function submit() {
    const { people } = words.records;
    const name = cleanName(typed);
    if (!name) return say(people.needsName);
    if (isTooLong(typed)) return say(people.tooLong(MOST_CHARACTERS));
    const other = personNamed(name);
    if (other !== id && (await everyone()).some((player) => player.id === other)) {
      confirmThen(people.askJoin(personName(id), personName(other)), people.join, () =>
        change(name),
      );
    } else {
      await change(name).catch(() => say(words.common.unchanged));
    }
  }

  function changes() {
    const { people, doDelete } = words.records;
    const remove = () =>
      confirmThen(people.askRemove(personName(id)), doDelete, () => change(null));
    /** @param {{ target: HTMLInputElement }} event */
    const keep = ({ target }) => {
      typed = target.value;
    };
    return html`<details>
      <summary>${people.change}</summary>
      <div class="button-row">
        <label>${people.name}<input autocomplete="off" .value=${typed} @input=${keep} @keydown=${onEnter(submit)}></label>
        ${button(people.rename, submit)}
      </div>
      ${button(people.remove, remove, "quiet")}
    </details>`;
  }

  /** @param {NonNullable<typeof stored.value>} career */
  function view({ games, tally, against, recalls }) {
    const said = words.records;
    /** @param {[string, typeof tally]} meeting */
    const row = ([other, score]) => html`${personName(other)} <span>${said.score(score)}</span>`;
    return [
      figures([
        [said.games, `${games}`],
        tally.won + tally.lost + tally.drawn > 0 && [said.tally, said.score(tally)],
      ]),
      progressView(recalls, ageOf(id)),
      against.size > 0 ? section(said.people.against, meetings.view([...against], row)) : nothing,
      changes(),
    ];
  }

  const screen = openScreen({
    kind: "people",
    title: () => personName(id),
    content: () => stored.view(view),
    shown: stored.reload,
  });
}
