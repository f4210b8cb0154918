// A link to a game's deal, with a message that says how it went.
import { readSave } from "../../engine/index.js";
import { findDeck, isBuiltIn, payloadOf } from "../../household/decks/index.js";
import { linkTo } from "../../platform/address.js";
import { dailyLabel } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";
import { scoreLine, seatNames, statusLine } from "../../words/phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { raceMessage } from "../race/index.js";
import { shareText } from "../today/index.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Replay } from "../../household/games.js" */
/** @import { Hooks, Table } from "../../table/index.js" */

/** Names that people typed stay on this device. @param {View} view */
function plainText(view) {
  const unnamed = { view, names: seatNames(view.setup) };
  const heading = [words.title, setupTitle(view.setup), dailyLabel(view)]
    .filter(Boolean)
    .join(words.dot);
  return view.over ? `${heading}\n${statusLine(unnamed)} ${scoreLine(unnamed)}` : heading;
}

/** Null for a deck that no link can carry, and undefined where none is needed. @param {View["setup"]} setup */
async function deckPayload({ faces, deck: id }) {
  if (faces !== "deck" || isBuiltIn(id)) return undefined;
  const deck = await findDeck(id);
  return deck && payloadOf(deck);
}

/**
 * @param {Table} table
 * @param {Replay} [replay] From the records. With none, the game on the table.
 */
export async function open(table, replay) {
  const { seats, race } = table.game;
  const game = replay ?? {
    id: table.kept.id,
    at: 0,
    save: table.engine.save(),
    seats,
    lineage: table.game.deck?.lineage,
    race: race ?? undefined,
  };
  const view = readSave(game.save).engine?.view();
  if (!view) return;
  const deck = await deckPayload(view.setup);
  if (deck === null) return showNotice(() => words.share.deckStays);

  const { text, url, invitation } = (await raceMessage(game, view, deck)) ?? {
    url: linkTo(`${view.dealQuery}&lang=${language}`, { deck }),
    invitation: words.share.invitation,
  };
  const story = text ?? shareText(game, replay ? null : table.kept.unrecorded) ?? plainText(view);
  await share({ text: `${story}\n${invitation}`, url });
}

/** A race has its own way to send the result back. @type {Hooks["ending"]} */
export const ending = (table) =>
  table.game.seats.length === 1 && !table.game.view.rival
    ? { actions: button(words.result.share, () => open(table)) }
    : undefined;

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  { group: "more", order: 3, title: words.result.share, take: () => open(table) },
];
