import { html, nothing } from "lit-html";
import { isOwnersGame } from "../../table/index.js";
import { button, note, section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { goalOf, notesOn, turnOf } from "./phrases.js";
import { picturesOf } from "./pictures.js";
import "./rules.css";

/** @import { Game, Table } from "../../table/index.js" */

async function openNotices() {
  const { default: notices } = await import("virtual:notices");
  const items = notices.map(
    ({ name, version, license, text }) =>
      html`<details lang="en"><summary>${name} ${version} <small>${license}</small></summary>${text.split(/\n\s*\n/).map((paragraph) => note(paragraph))}</details>`,
  );
  openScreen({ kind: "notices", title: () => words.rules.notices, content: () => items });
}

/** @param {Game} game */
function rulesOf(game) {
  const said = words.rules;
  const pictures = picturesOf(game);
  const steps = turnOf(game).map(
    ([what, then], step) => html`<li>${pictures[step]}<p><b>${what}</b> ${then}</p></li>`,
  );
  const notes = notesOn(game).map((line) => html`<li>${line}</li>`);
  return html`<ol class="turn ${isOwnersGame(game.view) ? "" : "dressed"}">${steps}</ol>
    <p class="goal">${goalOf(game)}</p>
    ${notes.length > 0 ? section(said.thisGame, html`<ul>${notes}</ul>`) : nothing}
    <details><summary>${said.keysTitle}</summary><p>${said.keys}</p></details>
    ${button(said.notices, openNotices, "to-notices")}`;
}

/** @param {Table} table */
export const openRules = (table) =>
  openScreen({ kind: "rules", title: () => words.rules.title, content: () => rulesOf(table.game) });
