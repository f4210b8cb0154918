// A path's game on the table. Nothing that a child can press takes her off it.
import { html, nothing } from "lit-html";
import { lendLook } from "../../table/index.js";
import { openLayer, openScreen } from "../../ui/screens.js";
import { raiseShield } from "../../ui/shield.js";
import { words } from "../../words/language.js";
import { openBook } from "./book.js";
import { ICONS } from "./icons.js";
import { openLock } from "./lock.js";
import { gladFace, goButton, pictureButton, sticker } from "./parts.js";
import { childOf, stickerFrom, withOtherCompany } from "./path.js";
import { openThemes } from "./themes.js";

/** @import { Series } from "../../household/series.js" */
/** @import { Host, Table } from "../../table/index.js" */

/** Takes away the layer that catches Back. @type {(() => void) | undefined} */
let release;

/** Back closes a layer that shows nothing, and it comes back at once. */
function catchBack() {
  const close = openLayer({ outlastsDeals: true, closed: () => release && catchBack() });
  release = () => {
    release = undefined;
    close();
  };
}

/** @param {Table} table @param {Series} path */
function companyButton(table, path) {
  const isAlone = path.seats.length === 1;
  const [picture, label] = isAlone
    ? [ICONS.together, words.child.together]
    : [ICONS.alone, words.child.alone];
  return pictureButton(picture, label, () => table.play(withOtherCompany(path)));
}

/** In place of the toolbar. @param {Table} table @param {Series} path */
function bar(table, path) {
  const said = words.child;
  const { over } = table.game.view;
  return html`<div class="child-bar">
    ${pictureButton(ICONS.cards, said.choose, () => openThemes(table))}
    ${pictureButton(ICONS.book, said.book, () => openBook(childOf(path)))}
    ${over || !table.kept.hasBegun ? companyButton(table, path) : nothing}
    ${over ? goButton(table.again) : nothing}
    ${pictureButton(ICONS.lock, said.forParents, () => openLock(table), "for-parents")}
  </div>`;
}

/** @param {Table} table @param {Series} path */
function openPrize(table, path) {
  const child = childOf(path);
  const won = stickerFrom(child, table.kept.id);
  openScreen({
    kind: "child child-prize",
    title: () => words.child.done,
    content: () => html`<div class="owner">${gladFace(child)}${won ? sticker(won) : nothing}</div>`,
    actions: () => [
      goButton(table.again),
      pictureButton(ICONS.book, words.child.book, () => openBook(child)),
    ],
    staysOpen: true,
  });
  raiseShield();
}

/** @param {Table} table @returns {Host} */
export function host(table) {
  const path = /** @type {Series} */ (table.game.series);
  lendLook({ back: "star" });
  if (!release) catchBack();
  return {
    bar: () => bar(table, path),
    showEnding: () => openPrize(table, path),
    leave(next) {
      if (next?.kind === "path") return;
      lendLook();
      release?.();
    },
  };
}
