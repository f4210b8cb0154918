import { linkTo } from "../play/address.js";
import { button, html } from "../screen/dom.js";
import { sayInModal } from "../screen/modal.js";
import { words } from "../words/language.js";
import { duration, scoreLine, seatNames, setupTitle, statusLine } from "../words/phrases.js";

/** @import { View } from "../engine.js" */

/** Names that people typed stay on this device. @param {View} view */
function resultOf(view) {
  const names = seatNames(view.setup);
  const figures =
    view.outcome === "cleared"
      ? duration(view.elapsed) + words.comma + words.turns(view.turns)
      : names.length === 1
        ? words.pairs(view.scores[0])
        : scoreLine(view, names);
  return `${statusLine(view, names)} ${figures}`;
}

/** @param {View} view */
async function share(view) {
  const game = view.daily ? `${words.modes.daily} ${view.daily}` : setupTitle(view.setup);
  const lines = [
    words.title + words.dot + game,
    view.over && resultOf(view),
    words.share.invitation,
  ];
  const text = lines.filter(Boolean).join("\n");
  const url = linkTo(view.link);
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

/** @param {View} view */
export const shareButton = (view) => button({ click: () => share(view) }, words.share.action);
