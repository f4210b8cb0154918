// What the page asks where it is unsure of its reading. The first answer is its guess.
import { html } from "lit-html";
import { clipped } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { separatorName } from "./controls.js";
import { isGarbled, samplesOf } from "./encodings.js";
import { filled } from "./headings.js";
import { NONE } from "./separators.js";

/** @import { List, Reading } from "./list.js" */
/** @import { Doubt, Sheet } from "./reading.js" */
/** @typedef {{ label: string, detail?: string, choice: Partial<Reading> }} Answer */

const MOST_ANSWERS = 4;

/** @param {string} text */
export const shortened = (text = "") =>
  clipped(text, 24) === text ? text : `${clipped(text, 23)}…`;

/** @type {Record<Doubt, (list: List, sheet: Sheet) => [question: string, Answer[]]>} */
const QUESTIONS = {
  encoding: ({ file }) => [
    words.lists.ask.encoding,
    (file ? samplesOf(file) : [])
      .filter(({ text }) => !isGarbled(text))
      .map(({ encoding, text }) => ({ label: text, detail: encoding, choice: { encoding } })),
  ],

  separator: (_, { candidates }) => [
    words.lists.ask.separator,
    candidates.separators.map((separator) => ({
      label: separator === NONE ? words.lists.ask.undivided : separatorName(separator),
      choice: { separator },
    })),
  ],

  columns(_, { candidates, rows, heading }) {
    const [front, ...backs] = candidates.columns;
    const { cells } = rows.find((row) => filled(row.cells).length > 2) ?? rows[0];
    return [
      words.lists.ask.columns(shortened(cells[front])),
      backs.slice(0, MOST_ANSWERS).map((back) => ({
        label: shortened(cells[back]),
        detail: shortened(heading[back]) || words.lists.column(back + 1),
        choice: { columns: [front, back] },
      })),
    ];
  },

  heading: (_, { rows }) => [
    words.lists.ask.heading(shortened(rows[0].sides[0])),
    [
      { label: words.lists.ask.no, choice: { heading: false } },
      { label: words.lists.ask.yes, choice: { heading: true } },
    ],
  ],
};

/**
 * One question at a time, since each answer may settle those after it.
 * @param {List} list
 * @param {Sheet} sheet
 * @param {import("./controls.js").Choose} choose
 */
export function questionView(list, sheet, choose) {
  const [doubt] = sheet.doubts;
  if (!doubt) return undefined;
  const [question, answers] = QUESTIONS[doubt](list, sheet);
  /** @param {Answer} answer */
  const button = ({ label, detail, choice }) =>
    html`<button type="button" @click=${() => choose(choice)}><bdi>${label}</bdi><small>${detail}</small></button>`;
  return html`<div class="list-question" data-doubt=${doubt} role="group" aria-labelledby="list-question">
    <p id="list-question">${question}</p>
    ${answers.map(button)}
  </div>`;
}
