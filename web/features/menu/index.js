// The menu draws the choices that the features offer, grouped by what a person came for.
import { html, nothing } from "lit-html";
import { button, section } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { otherLanguage, words } from "../../words/language.js";
import { openSettings } from "./settings.js";
import "./menu.css";

/** @import { MenuEntry, Table } from "../../table/index.js" */

const TILE_GROUPS = /** @type {const} */ (["play", "together", "learn"]);
const DETAIL_WAIT_MS = 500;

/** @param {MenuEntry} entry @param {string} kind */
const choice = ({ art, title, detail, take }, kind) =>
  button(html`${art}<span>${title}</span><small>${detail}</small>`, take, kind);

/**
 * With their small print, some of which comes from storage. What cannot be read, or not soon, is left out,
 * and its own screen says why.
 * @param {Table} table
 * @returns {Promise<MenuEntry[]>}
 */
async function entriesOf(table) {
  const features = await table.features();
  /** @type {MenuEntry[]} */
  const entries = [
    ...features.flatMap((feature) => feature.menu?.(table) ?? []),
    { group: "own", order: 3, title: words.menu.settings, take: () => openSettings(table) },
  ];
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, DETAIL_WAIT_MS));
  return Promise.all(
    entries.map(async (entry) => ({
      ...entry,
      detail: await Promise.race([entry.detail, tooLate]).catch(() => undefined),
    })),
  );
}

/** The owner's two games, and the other language. @param {Table} table @param {() => unknown} switched */
function topRow(table, switched) {
  const games = /** @type {const} */ (["duel", "time-attack"]).map((mode) =>
    button(words.modes[mode], () => table.deal({ query: `mode=${mode}` })),
  );
  const switchLanguage = () => table.switchLanguage(otherLanguage()).then(switched);
  return html`<div class="menu-top">${games}<button type="button" lang=${otherLanguage()} @click=${switchLanguage}>${words.otherLanguage}</button></div>`;
}

/** @param {{ target: HTMLDetailsElement }} event */
const reveal = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });

/** @type {import("../../ui/screens.js").Screen | undefined} */
let screen;

/** @param {Table} table */
export async function open(table) {
  let entries = await entriesOf(table);
  // It may have been asked for twice while they loaded.
  if (screen?.isOpen) return;

  function content() {
    const { menu } = words;
    /** @type {(group: MenuEntry["group"], kind: string) => unknown[]} */
    const choices = (group, kind) =>
      entries
        .filter((entry) => entry.group === group)
        .sort((one, other) => one.order - other.order)
        .map((entry) => choice(entry, kind));
    const tiles = TILE_GROUPS.map((group) => {
      const offered = choices(group, "tile");
      return offered.length > 0
        ? section(menu.groups[group], html`<div class="menu-tiles">${offered}</div>`)
        : nothing;
    });
    return html`
      ${topRow(table, shown)}
      <div class="menu-resume">${choices("resume", "entry")}</div>
      ${tiles}
      <div class="menu-own">${choices("own", "")}</div>
      <details @toggle=${reveal}><summary>${menu.more}</summary><div class="button-row">${choices("more", "")}</div></details>`;
  }
  let isNew = true;
  async function shown() {
    // What was done in a screen above it may have changed what there is to choose.
    if (!isNew) entries = await entriesOf(table);
    isNew = false;
    screen?.redraw();
  }
  screen = openScreen({ kind: "menu", title: () => words.toolbar.menu, content, shown });
}
