// What the page asks where it is unsure of its reading. The first answer is its guess.
import { html } from "lit-html";
import { clipped } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { separatorName } from "./controls.js";
import { isGarbled, samplesOf } from "./encodings.js";
import { evenRanges } from "./range.js";
import { NONE } from "./separators.js";
import { filled } from "./shapes.js";

/** @import { List, Reading } from "./list.js" */
/** @import { Doubt, Sheet } from "./reading.js" */
/** @typedef {{ label: string, detail?: string, choice: Partial<Reading> }} Answer */

const MOST_ANSWERS = 6;

/** @param {string} text */
export const shortened = (text = "") =>
  clipped(text, 24) === text ? text : `${clipped(text, 23)}…`;

/** @type {Record<Doubt, (list: List, sheet: Sheet) => [question: string, Answer[]]>} */
const QUESTIONS = {
  sheet: ({ sheets = [] }) => [
    words.lists.ask.sheet,
    sheets.map(({ name, text }, sheet) => ({
      label: name,
      detail: shortened(text.trimStart().split("\n", 1)[0].replaceAll("\t", " ")),
      choice: { sheet },
    })),
  ],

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
    const { cells } = rows.find((row) => filled(row.cells).length > 2) ?? rows[0];
    const pairs = candidates.columns.flatMap((front, index, all) =>
      all.slice(index + 1).map((back) => [front, back]),
    );
    /** @type {(row: string[], columns: number[]) => string} */
    const paired = (row, columns) =>
      words.lists.pair(columns.map((column) => shortened(row[column])));
    return [
      words.lists.ask.columns,
      pairs.slice(0, MOST_ANSWERS).map((columns) => ({
        label: paired(cells, columns),
        detail: heading.length > 0 ? paired(heading, columns) : undefined,
        choice: { columns },
      })),
    ];
  },

  range: (_, { body }) => [
    words.lists.ask.range(body.length),
    evenRanges(body.length).map((range) => ({ label: words.lists.rows(range), choice: { range } })),
  ],

  heading: (_, { rows }) => [
    words.lists.ask.heading(shortened(filled(rows[0].cells).join(words.comma))),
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
 * @param {() => unknown} [split] Makes a deck of each part of a long list.
 */
export function questionView(list, sheet, choose, split) {
  const [doubt] = sheet.doubts;
  if (!doubt) return undefined;
  const [question, answers] = QUESTIONS[doubt](list, sheet);
  /** @param {Answer} answer */
  const button = ({ label, detail, choice }) =>
    html`<button type="button" @click=${() => choose(choice)}><bdi>${label}</bdi><small>${detail}</small></button>`;
  return html`<div class="list-question" role="group" aria-labelledby="list-question">
    <p id="list-question">${question}</p>
    ${answers.map(button)}
    ${doubt === "range" && split ? html`<button type="button" @click=${split}>${words.lists.ask.split(answers.length)}</button>` : undefined}
  </div>`;
}
