import { linkTo } from "../play/address.js";
import { button, html } from "../screen/dom.js";
import { sayInModal } from "../screen/modal.js";
import { words } from "../words/language.js";
import { dailyLabel, scoreLine, seatNames, setupTitle, statusLine } from "../words/phrases.js";

/** @import { Game } from "../play/game.js" */

/** @param {Game} game */
function messageFor(game) {
  const { view } = game;
  // Names that people typed stay on this device.
  const unnamed = { ...game, names: seatNames(view.setup) };
  const heading = [words.title, setupTitle(view.setup), dailyLabel(game)];
  const result = view.over && `${statusLine(unnamed)} ${scoreLine(unnamed)}`;
  return [heading.filter(Boolean).join(words.dot), result, words.share.invitation]
    .filter(Boolean)
    .join("\n");
}

/** @param {Game} game */
async function share(game) {
  const [text, url] = [messageFor(game), linkTo(game.view.dealQuery)];
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    sayInModal(words.share.copied);
  } catch {
    const box = html("textarea", { readonly: true, rows: 4 }, `${text}\n${url}`);
    sayInModal(html("label", {}, words.share.copyThis, box));
    box.focus();
    box.select();
  }
}

/** @param {Game} game */
export const shareButton = (game) => button({ click: () => share(game) }, words.share.action);
