// Who plays on the big screen: two teams, or the whole room as one. Neither is a person of this device.
import { Engine } from "../../engine/index.js";
import { sittingOf } from "../../household/series.js";
import { button, node, setAttributes, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { Game, Table } from "../../table/index.js" */

const COMPANIES = /** @type {const} */ (["teams", "everyone"]);

/** @typedef {(typeof COMPANIES)[number]} Company */

/** The same cards, with no clock and nobody's help. @param {Game} game @param {string[]} names */
function setupFor({ view, sides }, names) {
  let query = view.setup.baseQuery;
  for (const option of /** @type {const} */ (["tries", "again", "time"]))
    query = Engine.edit(query, option, null);
  const untimed = Engine.choose(query, "time", "none", sides).setup?.query ?? query;
  return Engine.choose(untimed, "players", names.map(() => "human").join(), sides).setup;
}

/** @param {Table} table @param {Company} company */
async function seat(table, company) {
  const { begin } = await import("../sitting/index.js");
  const { names } = words.bigScreen[company];
  const setup = setupFor(table.game, names);
  const seats = names.map((name) => ({ name }));
  if (setup) begin(table, sittingOf(setup, seats), table.game.deck);
}

/** @param {Game} game @param {Company} company */
const isSeated = ({ seats }, company) =>
  seats.length === words.bigScreen[company].names.length &&
  seats.every(({ name, person, guest }) => name && !person && !guest);

/** Any other series, and a race, has its own say in who plays. @param {Game} game */
export const takesAnyCompany = ({ series, beneath, race }) =>
  !race && !beneath && (series?.kind ?? "sitting") === "sitting";

/** A button for each, and what draws them. @param {Table} table */
export function companyButtons(table) {
  const buttons = COMPANIES.map((company) => button({ click: () => seat(table, company) }));
  const element = node("div", { class: "big-screen-company", role: "group" }, ...buttons);
  function draw() {
    const { game, kept } = table;
    setAttributes(element, { "aria-label": words.bigScreen.company });
    // They keep their place through a game, where a slip would end it.
    element.classList.toggle("in-play", kept.hasBegun && !game.view.over);
    for (const [index, company] of COMPANIES.entries()) {
      setText(buttons[index], words.bigScreen[company].label);
      setAttributes(buttons[index], { "aria-pressed": `${isSeated(game, company)}` });
    }
  }
  return { element, draw };
}
