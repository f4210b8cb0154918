import { html } from "lit-html";
import { button, note, section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";

/** @import { Hooks, Table } from "../../table/index.js" */

async function openNotices() {
  const { default: notices } = await import("virtual:notices");
  const items = notices.map(
    ({ name, version, license, text }) =>
      html`<details lang="en"><summary>${name} ${version} <small>${license}</small></summary>${text.split(/\n\s*\n/).map((paragraph) => note(paragraph))}</details>`,
  );
  openScreen({ kind: "notices", title: () => words.rules.notices, content: () => items });
}

/** @param {Table} table */
export async function open(table) {
  const features = await table.features();
  function content() {
    const { sections } = words.rules;
    const added = features.flatMap(({ rules }) => (rules ? [rules()] : []));
    // The keyboard's comes last.
    return sections
      .toSpliced(-1, 0, ...added)
      .map(([heading, text]) => section(heading, html`<p>${text}</p>`));
  }
  openScreen({
    kind: "rules",
    title: () => words.rules.title,
    content,
    actions: () => button(words.rules.notices, openNotices),
  });
}

/** @type {Hooks["menu"]} */
export const menu = (table) => [
  { group: "more", order: 2, title: words.rules.title, take: () => open(table) },
];
