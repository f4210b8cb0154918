// Where a child begins: who she is, and which pictures.
import { html } from "lit-html";
import { builtInTitle } from "../../household/decks/index.js";
import { removePerson } from "../../household/erasure.js";
import { ANIMALS, addPerson, everyone, freeAnimals, people } from "../../household/people.js";
import { whoChooser } from "../../household/who/index.js";
import { soundOn } from "../../platform/preferences.js";
import { speechOn } from "../../platform/speech.js";
import { switchSound } from "../../table/index.js";
import { button, switchButton } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { switchSpeech } from "../decks/index.js";
import { openBook } from "./book.js";
import { ICONS } from "./icons.js";
import { pictureButton } from "./parts.js";
import { childOf, children, pathFor, setupOf, stickersOf, THEMES } from "./path.js";

/** @import { Person } from "../../household/people.js" */
/** @import { Table } from "../../table/index.js" */

/**
 * The household's children, and then each animal that nobody has. One of those has its own name for an
 * id, and becomes a person by playing.
 * @returns {Person[]}
 */
function candidates() {
  const [all, walkers] = [everyone(), children().map(({ id }) => id)];
  const young = all.filter(
    ({ id, name, animal, age }) => walkers.includes(id) || ((name || animal) && age !== "adult"),
  );
  const free = freeAnimals();
  const strangers = free.map((animal) => ({ id: animal, name: "", animal, age: null }));
  return young.length + free.length > 0 ? [...young, ...strangers] : all;
}

/** An animal that has just become a person, and the game that was dealt to it. @type {{ id: string, kept: Table["kept"] } | undefined} */
let newest;

/** She may have been named, or given a backup's stickers, meanwhile. @param {string} id */
const isBlank = (id) => !people.get(id)?.name && stickersOf(id).length === 0;

/**
 * A child tries every face, and one that is left before it has turned a card is nobody again.
 * @param {Table} table
 * @param {string} chosen One of the `candidates`.
 * @param {(child: string) => Promise<unknown>} deal
 */
async function dealTo(table, chosen, deal) {
  const untried = newest?.kept === table.kept && !table.kept.hasBegun ? newest.id : undefined;
  const animal = ANIMALS.find((one) => one === chosen);
  const id = people.get(chosen)?.id ?? addPerson({ animal, age: "small-child" }).id;
  if (!(await deal(id))) return;
  newest = id !== chosen || id === untried ? { id, kept: table.kept } : undefined;
  if (untried && untried !== id && isBlank(untried)) await removePerson(untried);
}

/** @param {() => void} redraw */
function soundSwitch(redraw) {
  const isOn = soundOn.get() && speechOn.get();
  function change() {
    switchSound(!isOn);
    switchSpeech(!isOn);
    redraw();
  }
  return html`<button type="button" role="switch" aria-checked=${isOn} @click=${change}>
    ${isOn ? ICONS.sound : ICONS.silence}<span>${words.child.sound}</span>
  </button>`;
}

/** @param {Table} table */
export function openThemes(table) {
  const path = table.game.series?.kind === "path" ? table.game.series : undefined;
  const among = candidates();
  const newcomer = among.find(({ id, age }) => age === "small-child" || !people.get(id));
  let child = path ? childOf(path) : (children()[0] ?? newcomer ?? among[0]).id;
  let isFaceUp = path ? setupOf(path).faceup === "yes" : false;
  let hasChosen = false;

  /** @param {string} theme @param {boolean} [resumes] */
  function play(theme, resumes) {
    hasChosen = true;
    dealTo(table, child, (id) => {
      child = id;
      const company = path && childOf(path) === id ? { seats: path.seats } : {};
      return table.play({ ...pathFor(id, { theme, isFaceUp }), ...company }, { resumes });
    });
  }

  /** Whoever has tapped their own face plays next, even if they choose no pictures. */
  function closed() {
    const isOnTable = table.game.series?.id === path?.id;
    if (path && isOnTable && !hasChosen && child !== childOf(path)) play(setupOf(path).deck, true);
  }

  /** @template T @param {(value: T) => unknown} change */
  const redrawing = (change) => (/** @type {T} */ value) => {
    change(value);
    screen.redraw();
  };

  function content() {
    const said = words.child;
    const themes = THEMES.map(({ id, cover }) =>
      button(html`<i aria-hidden="true">${cover[0]}</i>${builtInTitle(id)}`, () => play(id)),
    );
    const book = () =>
      openBook(
        child,
        among.find(({ id }) => id === child),
      );
    return html`
      ${whoChooser({ among, chosen: [child], choose: redrawing((id) => (child = id)) })}
      <div class="themes">${themes}</div>
      <div class="side-by-side">${soundSwitch(() => screen.redraw())}${pictureButton(ICONS.book, said.book, book)}</div>
      ${switchButton(
        said.faceUp,
        isFaceUp,
        redrawing((isOn) => (isFaceUp = isOn)),
      )}`;
  }
  const screen = openScreen({
    kind: "child",
    title: () => words.child.choose,
    content,
    staysOpen: true,
    closed,
  });
}
