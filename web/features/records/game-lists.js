// Lists of games that can be put back on the table: the unfinished, and the latest finished.
import { isRelaxed } from "../../table/saving/reports.js";
import { listSlots, removeSlot } from "../../table/saving/slots.js";
import { section } from "../../ui/controls.js";
import { button, node } from "../../ui/dom.js";
import { confirmThen, pagedList, storedBox } from "../../ui/lists.js";
import { sayInModal } from "../../ui/modal.js";
import { language, words } from "../../words/language.js";
import { scoreLine, seatNames } from "../../words/phrases.js";
import { dayTitle, deckDetails } from "../../words/record-phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { kitFor } from "../decks/cards.js";
import { shareFrom } from "../share/index.js";
import { archive } from "./index.js";

/** @import { App } from "../../table/app.js" */
/** @import { View } from "../../engine/engine.js" */
/** @import { BadSlot, Saved } from "./types.js" */

const LIST = { kind: "games", first: 3 };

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
  const view = "save" in saved && archive.load(saved.save)?.view();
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

/**
 * @param {string} action
 * @param {ReturnType<typeof describe>} game
 * @param {() => void} click
 */
const entry = (action, { headline, details, at }, click) =>
  button(
    { class: "entry", click },
    node("small", {}, action + words.dot + whenText(at)),
    headline,
    node("small", {}, details),
  );

/**
 * @param {string} action
 * @param {ReturnType<typeof describe>} game
 * @param {() => void} click
 */
const sideButton = (action, { headline }, click) =>
  button({ "aria-label": action + words.comma + headline, click }, action);

/** A section for the menu, or null. @param {App} app */
export function unfinishedGames(app) {
  const { discard, askDiscard, discarded, unfinished } = words.records;
  const others = () => listSlots().filter(({ over, slot }) => !over && !app.saved.isOnTable(slot));
  if (others().length === 0) return null;

  /** @param {ReturnType<typeof others>[number]} saved */
  function row(saved) {
    const game = describe(saved);
    const drop = () => {
      removeSlot(saved.slot);
      app.saved.refresh();
      sayInModal(discarded);
      return redraw();
    };
    return [
      entry(words.toolbar.resume, game, () => app.saved.resume(saved.slot)),
      sideButton(discard, game, () => confirmThen(askDiscard(game.headline), discard, drop)),
    ];
  }
  const { box, redraw } = storedBox(async () => [pagedList(others(), row, LIST)]);
  return section(unfinished, box);
}

/** @param {Saved} replay */
async function shareReplay(replay) {
  const setup = archive.load(replay.save)?.view().setup;
  const kit = setup && (await kitFor(setup));
  if (typeof kit === "function") return sayInModal(kit());
  const engine = archive.load(replay.save);
  if (engine) shareFrom(engine, replay, kit?.payload);
}

/**
 * @param {Saved[]} replays
 * @param {App} app
 */
export function recentGames(replays, app) {
  /** @param {Saved} replay */
  function row(replay) {
    const game = describe(replay);
    const review = async () => (await app.dealer.restore(replay)) && app.review();
    return [
      entry(words.toolbar.review, game, review),
      game.isSolo && sideButton(words.result.share, game, () => shareReplay(replay)),
    ];
  }
  const summary = node("summary", {}, words.records.recent);
  return node("details", { open: true }, summary, pagedList(replays, row, LIST));
}
