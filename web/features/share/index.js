import { resultOf } from "../../table/saving/reports.js";
import { button, node } from "../../ui/dom.js";
import { sayInModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";
import { dailyLabel, scoreLine, seatNames, statusLine } from "../../words/phrases.js";
import { dayLines } from "../../words/record-phrases.js";
import { setupTitle } from "../../words/setup-phrases.js";
import { builtInDeck } from "../decks/built-in/index.js";
import { linkToGame } from "../race/link.js";

/** @import { App } from "../../table/app.js" */
/** @import { Saved } from "../records/types.js" */

/** The link comes first, where it cannot be missed. @param {{ text: string, url: string }} message */
function showForCopying({ text, url }) {
  const box = node("textarea", { readonly: true, rows: 4 }, `${url}\n${text}`);
  sayInModal(node("label", {}, words.share.copyThis, box));
  box.focus();
  box.setSelectionRange(0, box.value.length, "backward");
}

/**
 * Through the system's share sheet, or else the clipboard, or else by hand.
 * @param {{ text: string, url: string }} message
 */
export async function share(message) {
  try {
    return await navigator.share(message);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${message.text}\n${message.url}`);
    sayInModal(words.share.copied);
  } catch {
    showForCopying(message);
  }
}

/**
 * @param {import("../../engine/engine.js").View} view
 * @param {Pick<Saved, "id" | "unrecorded">} kept
 * @param {string} invitation
 */
function messageFor(view, { id, unrecorded }, invitation) {
  if (view.daily && view.over) {
    return dayLines(
      resultOf(view, { id, at: 0 }),
      unrecorded && words.saving.unrecorded[unrecorded],
    );
  }
  // Names that people typed stay on this device.
  const unnamed = { view, names: seatNames(view.setup) };
  const heading = [words.title, setupTitle(view.setup), dailyLabel(view)];
  const result = view.over && `${statusLine(unnamed)} ${scoreLine(unnamed)}`;
  return [heading.filter(Boolean).join(words.dot), result, invitation].filter(Boolean).join("\n");
}

/**
 * @param {import("../../engine/engine.js").Engine} engine It holds the game, which may come from the records.
 * @param {Pick<Saved, "id" | "unrecorded">} kept
 * @param {string | null} [payload] The game's deck.
 */
export function shareFrom(engine, kept, payload) {
  const view = engine.view();
  const { faces, deck } = view.setup;
  if (faces === "deck" && !payload && !builtInDeck(deck)) return sayInModal(words.share.deckStays);
  const { url, isRace } = linkToGame(engine, payload);
  const { invitation } = isRace ? words.race : words.share;
  return share({ text: messageFor(view, kept, invitation), url });
}

/** @param {App} app */
export const shareGame = ({ engine, game, saved }) =>
  shareFrom(engine, saved.keeper ?? { id: "" }, game.payload);

/** @param {App} app */
export const shareButton = (app) => button({ click: () => shareGame(app) }, words.result.share);
