// The table for a whole room: full screen, large text, and numbers to call out.
import { isOwnersGame } from "../../table/index.js";
import { button, byId, setAttributes, svgNode } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { companyButtons, takesAnyCompany } from "./company.js";
import { enter, isBig, leave } from "./showing.js";
import "./big-screen.css";

/** @import { MenuEntry, Table } from "../../table/index.js" */

const OUTWARDS = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
const INWARDS = "M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4";

const title = () => (isBig() ? words.bigScreen.leave : words.bigScreen.enter);

/** @param {Table} table */
export const open = (table) => (isBig() ? leave() : enter(table));

/** @param {Table} table */
export const openLink = (table) => isBig() || enter(table);

/** @param {Table} table @returns {MenuEntry[]} */
export const menu = (table) => [
  {
    group: "more",
    order: 5,
    title: title(),
    detail: words.bigScreen.detail,
    take: () => open(table),
  },
];

/** Adds its buttons to the toolbar. @param {Table} table */
export function start(table) {
  const corners = svgNode("path", { class: "stroked" });
  const icon = svgNode(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    corners,
  );
  const toggle = button(
    { id: "big-screen", class: "quiet", hidden: "", click: () => open(table) },
    icon,
  );
  byId("menu").after(toggle);
  const company = companyButtons(table);
  table.on("drawn", () => {
    if (isBig() && takesAnyCompany(table.game)) {
      company.draw();
      if (!company.element.isConnected) byId("other-mode").before(company.element);
    } else company.element.remove();
    setAttributes(corners, { d: isBig() ? INWARDS : OUTWARDS });
    const hidden = !isBig() && isOwnersGame(table.game.view) && "";
    setAttributes(toggle, { hidden, title: title(), "aria-label": title() });
  });
}
