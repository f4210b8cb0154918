// Lists of games that can be put back on the table: the unfinished, and the latest finished.
import { html, nothing } from "lit-html";
import { readSave } from "../../../engine/index.js";
import {
  isFirstAttempt,
  isRelaxed,
  listSlots,
  removeSlot,
  unfinishedOf,
} from "../../../table/index.js";
import { button } from "../../../ui/controls.js";
import { confirmThen, Paged } from "../../../ui/lists.js";
import { openScreen, say } from "../../../ui/screens.js";
import { language, words } from "../../../words/language.js";
import { scoreLine, seatNames } from "../../../words/phrases.js";
import { setupTitle } from "../../../words/setup-phrases.js";
import { dayTitle, deckDetails } from "../phrases.js";

/** @import { View } from "../../../engine/engine.js" */
/** @import { BadSlot, Saved, Slot, Table } from "../../../table/index.js" */

/** @param {number} at */
const whenText = (at) => {
  const date = new Date(at);
  const time = date.toLocaleTimeString(language, { timeStyle: "short" });
  return `${words.date(date.getMonth() + 1, date.getDate())} ${time}`;
};

/**
 * @param {View} view
 * @param {string[]} typedNames
 */
function standingText(view, typedNames) {
  const names = seatNames(view.setup, typedNames);
  if (names.length > 1) return scoreLine({ view, names });
  const progress =
    view.phase === "finished"
      ? scoreLine({ view, names })
      : `${view.scores[0]} / ${words.pairs(view.pairs)}`;
  return `${names[0]} ${progress}`;
}

/**
 * Who and how far, and then what.
 * @param {Saved | BadSlot} saved
 */
function describe(saved) {
  const { at } = saved;
  const view = "save" in saved && readSave(saved.save).engine?.view();
  if (!view) return { headline: words.records.unreadable, details: "", at };
  const { setup, daily } = view;
  const what = daily
    ? [dayTitle(daily, isRelaxed(view))]
    : [setup.players.length === 1 && setupTitle(setup), deckDetails(setup, saved.deckTitle)];
  const aside = saved.unrecorded && words.saving.unrecorded[saved.unrecorded];
  return {
    headline: standingText(view, saved.names),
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

/** @param {Table} table */
export function openUnfinished(table) {
  const list = new Paged("games", 6);

  /** @param {Slot | BadSlot} saved */
  function row(saved) {
    const { discard, askDiscard, forfeits, discarded } = words.records;
    const game = describe(saved);
    function drop() {
      removeSlot(saved.slot);
      table.refresh();
      say(discarded);
    }
    const question = askDiscard(game.headline) + (isFirstAttempt(saved) ? forfeits : "");
    return [
      gameEntry(words.toolbar.resume, game, () => table.resume(saved.slot)),
      sideButton(discard, game, () => confirmThen(question, discard, drop)),
    ];
  }
  const others = () => unfinishedOf(listSlots()).filter(({ slot }) => slot !== table.kept.slot);
  openScreen({
    kind: "unfinished",
    title: () => words.records.unfinished,
    content: () => html`<div class="stored">${list.view(others(), row)}</div>`,
  });
}

/**
 * @param {Table} table
 * @param {Saved[]} replays
 * @param {Paged} list
 */
export function recentGames(table, replays, list) {
  /** @param {Saved} replay */
  function row(replay) {
    const game = describe(replay);
    const review = async () => (await table.restore(replay)) && table.open("review");
    const share = () => table.open("share", replay);
    return [
      gameEntry(words.toolbar.review, game, review),
      game.isSolo && table.has("share") ? sideButton(words.result.share, game, share) : nothing,
    ];
  }
  return html`<details open><summary>${words.records.recent}</summary>${list.view(replays, row)}</details>`;
}
