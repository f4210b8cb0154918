// What a puzzle's pick was worth, and why. The game stands still behind it.
import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { closeScreens, openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { ideaTaughtBy, wayOnFrom } from "./course.js";

/** @import { Answer } from "../../engine/puzzle.js" */
/** @import { Table } from "../../table/index.js" */

/** To a tenth. @param {number} chance */
export const percentOf = (chance) => `${Math.round(1000 * chance) / 10}%`;

/** @param {Answer} answer */
function chances({ prospects, played }) {
  const { picks, yours, chance: heading } = words.puzzle;
  const rows = prospects.map(({ pick, chance }) => {
    const percent = percentOf(chance);
    return html`<li data-pick=${pick} .style=${`--chance:${percent}`}><span>${picks[pick]} ${pick === played ? html`<small>${yours}</small>` : nothing}</span> <b>${percent}</b></li>`;
  });
  return html`<section><h3>${heading}</h3><ol class="puzzle-chances">${rows}</ol></section>`;
}

/**
 * @param {Table} table
 * @param {number} number
 * @param {Answer} answer
 */
export function openVerdict(table, number, answer) {
  function actions() {
    const again = { label: words.result.again, take: table.again };
    const finish = { label: words.puzzle.playOut, take: () => closeScreens() };
    const goOn = wayOnFrom(table);
    const [main, ...others] = !answer.right
      ? [again, finish, goOn]
      : ideaTaughtBy(number)
        ? [goOn, finish]
        : [finish, goOn];
    return [
      button(main.label, main.take, "primary"),
      others.map(({ label, take }) => button(label, take)),
    ];
  }
  openScreen({
    kind: "puzzle-verdict",
    title: () => (answer.right ? words.puzzle.right : words.puzzle.wrong),
    describedBy: "puzzle-reason",
    staysOpen: true,
    content: () =>
      html`<div id="puzzle-reason">${chances(answer)}<p>${words.puzzle.reasons[answer.idea](answer)}</p></div>`,
    actions,
  });
}
