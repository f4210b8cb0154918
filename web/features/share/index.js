// A link to a game's deal, with a message that says how it went.
import { readSave } from "../../engine/index.js";
import { findDeck, isBuiltIn, payloadOf } from "../../household/decks/index.js";
import { linkTo } from "../../platform/address.js";
import { dailyLabel } from "../../table/index.js";
import { showNotice } from "../../ui/notice.js";
import { share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";
import { scoreLine, seatNames, statusLine } from "../../words/phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Hooks, Saved, Table } from "../../table/index.js" */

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
 * @param {Saved} [replay] From the records. With none, the game on the table.
 */
export async function open(table, replay) {
  const { id, unrecorded } = replay ?? table.kept;
  const { save, race } = replay ?? { save: table.engine.save(), race: table.game.race };
  const view = readSave(save).engine?.view();
  if (!view) return;
  const deck = await deckPayload(view.setup);
  if (deck === null) return showNotice(() => words.share.deckStays);

  const features = await table.features();
  const shared = { view, save, id, unrecorded, race, deck };
  const texts = await Promise.all(features.map((feature) => feature.shareText?.(shared)));
  const links = await Promise.all(features.map((feature) => feature.shareLink?.(shared)));
  const { url, invitation } = links.find(Boolean) ?? {
    url: linkTo(`${view.dealQuery}&lang=${language}`, { deck }),
    invitation: words.share.invitation,
  };
  await share({ text: `${texts.find(Boolean) ?? plainText(view)}\n${invitation}`, url });
}

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  { group: "more", order: 3, title: words.result.share, take: () => open(table) },
];
