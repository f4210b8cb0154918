// How the editor read a list: in a line, and as controls that change it.

import { words } from "../../../words/language.js";
import { checkbox, picker } from "../library/controls.js";
import { SEPARATORS } from "./cells.js";

/** @import { Draft } from "../editor/draft.js" */
/** @import { List, Reading } from "./list.js" */

/** @param {string} separator */
function separatorName(separator) {
  const { separators } = words.decks.reading;
  return (
    new Map(Object.entries(separators)).get(separator) ?? words.decks.reading.sign(separator.trim())
  );
}

/** @param {List} list */
export function readingSummary({ reading, titles, heading, samples }) {
  const said = words.decks.reading;
  return [
    `${said.separator}: ${separatorName(reading.separator)}`,
    samples.size > 2 && reading.columns.map((column) => said.column(column + 1)).join(" + "),
    reading.title && titles.length > 0 && `${said.titleLine}: ${titles.join(" ").slice(0, 80)}`,
    heading.length > 0 && `${said.heading}: ${heading.join(" / ").slice(0, 80)}`,
  ]
    .filter(Boolean)
    .join(words.dot);
}

/**
 * @param {Draft} draft
 * @param {List} list
 * @param {(changed: Partial<Draft>) => void} change
 */
export function readingControls({ chosen, languages }, { reading, titles, samples }, change) {
  const said = words.decks.reading;
  /** @param {Partial<Reading>} choice */
  const choose = (choice) => change({ chosen: { ...chosen, ...choice } });
  const columns = [...new Set([...samples.keys(), ...reading.columns])].sort((a, b) => a - b);
  const sides = [said.front, said.back];
  return [
    picker(
      said.separator,
      SEPARATORS.map((separator) => [separator, separatorName(separator)]),
      reading.separator,
      (separator) => choose({ separator, columns: undefined }),
    ),
    ...sides.map((side, at) =>
      picker(
        side,
        columns.map((column) => [
          `${column}`,
          `${said.column(column + 1)} ${samples.get(column)?.slice(0, 12) ?? ""}`,
        ]),
        `${reading.columns[at]}`,
        (column) => choose({ columns: reading.columns.with(at, Number(column)) }),
      ),
    ),
    titles.length > 0 && checkbox(said.hasTitle, reading.title, (title) => choose({ title })),
    checkbox(said.hasHeading, reading.heading, (heading) => choose({ heading })),
    ...sides.map((side, at) =>
      picker(
        said.voice(side),
        [["", said.byScript], ...Object.entries(words.decks.languages)],
        languages[at],
        (tag) => change({ languages: languages.with(at, tag) }),
      ),
    ),
  ];
}
