// Lists of games that can be put back on the table: the unfinished, and the latest finished.
import { html, nothing } from "lit-html";
import { readSave } from "../../engine/index.js";
import { dayTitle, deckDetails } from "../../household/results/index.js";
import { isFirstAttempt, savedGames, unfinishedGames } from "../../household/saved-games.js";
import { namesAt } from "../../household/seats.js";
import { isRelaxed } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { confirmThen, Paged } from "../../ui/lists.js";
import { openScreen, say } from "../../ui/screens.js";
import { language, words } from "../../words/language.js";
import { scoreLine } from "../../words/phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Replay, Saved } from "../../household/games.js" */
/** @import { Table } from "../../table/index.js" */

/** @param {number} at */
const whenText = (at) => {
  const date = new Date(at);
  const time = date.toLocaleTimeString(language, { timeStyle: "short" });
  return `${words.date(date.getMonth() + 1, date.getDate())} ${time}`;
};

/**
 * @param {View} view
 * @param {Replay["seats"]} seats
 */
function standingText(view, seats) {
  const names = namesAt(view.setup, seats);
  if (names.length > 1) return scoreLine({ view, names });
  const progress =
    view.phase === "finished"
      ? scoreLine({ view, names })
      : `${view.scores[0]} / ${words.pairs(view.pairs)}`;
  return `${names[0]} ${progress}`;
}

/**
 * Who and how far, and then what.
 * @param {Replay & Pick<Saved, "unrecorded">} saved
 */
function describe(saved) {
  const { at } = saved;
  const view = readSave(saved.save).engine?.view();
  if (!view) return { headline: words.records.unreadable, details: "", at };
  const { setup, daily } = view;
  const what = daily
    ? [dayTitle(daily, isRelaxed(view))]
    : [setup.players.length === 1 && setupTitle(setup), deckDetails(setup, saved.deckTitle)];
  const aside = saved.unrecorded && words.saving.unrecorded[saved.unrecorded];
  return {
    headline: standingText(view, saved.seats),
    details: [...what, aside].filter(Boolean).join(words.dot),
    at,
    isSolo: setup.players.length === 1,
  };
}

/** @typedef {(action: string, game: ReturnType<typeof describe>, click: () => unknown) => unknown} GameButton */

/** @type {GameButton} */
const gameEntry = (action, { headline, details, at }, click) =>
  button(
    html`<small>${action + words.dot + whenText(at)}</small>${headline}<small>${details}</small>`,
    click,
    "entry",
  );

/** @type {GameButton} */
const sideButton = (action, { headline }, click) =>
  html`<button type="button" aria-label=${action + words.comma + headline} @click=${click}>${action}</button>`;

/** Unfinished, and not on the table. @param {Table} table */
export const otherGames = ({ kept }) => unfinishedGames().filter(({ slot }) => slot !== kept.slot);

/** @param {Table} table */
export function openUnfinished(table) {
  const list = new Paged("games", 6);

  /** @param {Saved} saved */
  function row(saved) {
    const { discard, askDiscard, forfeits, discarded } = words.records;
    const game = describe(saved);
    function drop() {
      savedGames.remove(saved.slot);
      table.refresh();
      say(discarded);
    }
    const question = askDiscard(game.headline) + (isFirstAttempt(saved) ? forfeits : "");
    return [
      gameEntry(words.toolbar.resume, game, () => table.resume(saved.slot)),
      sideButton(discard, game, () => confirmThen(question, discard, drop)),
    ];
  }
  openScreen({
    kind: "unfinished",
    title: () => words.records.unfinished,
    content: () => html`<div class="stored">${list.view(otherGames(table), row)}</div>`,
  });
}

/**
 * @param {Table} table
 * @param {Replay[]} replays
 * @param {Paged} list
 */
export function recentGames(table, replays, list) {
  /** @param {Replay} replay */
  function row(replay) {
    const game = describe(replay);
    const review = async () => (await table.restore(replay)) && table.open("review");
    const share = () => table.open("share", replay);
    return [
      gameEntry(words.toolbar.review, game, review),
      game.isSolo ? sideButton(words.result.share, game, share) : nothing,
    ];
  }
  return html`<details open><summary>${words.records.recent}</summary>${list.view(replays, row)}</details>`;
}
