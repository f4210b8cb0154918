// Where a pupil says who they are. A shared device lists those who have used it.
import { html, nothing } from "lit-html";
import { titleOf } from "../../../household/decks/index.js";
import { hostOf } from "../../../platform/relay-address.js";
import { button, entry, note, onEnter, section } from "../../../ui/controls.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { cleanName } from "../../people/index.js";
import { keysOf } from "../envelope.js";
import { plain } from "../names.js";
import { addWork, allWork } from "./homework.js";
import { showWork } from "./work-screen.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Deck } from "../../../household/decks/index.js" */
/** @import { Work } from "./homework.js" */

/** @param {Work} work */
export function standingOf({ attempts, begun, received }) {
  const { standings } = words.classroom;
  if (begun || attempts.length === 0) return standings.begun;
  return received >= attempts.length ? standings.received : standings.finished;
}

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {Work} work
 */
export const openWork = (table, deck, work, goesOn = true) =>
  showWork(table, deck, work, { goesOn, nextPupil: () => showJoin(table, deck, work) });

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {import("./door.js").Assignment} assignment
 */
export function showJoin(table, deck, { teacher, terms }) {
  let typed = "";
  /** @param {Work} work */
  function open(work) {
    screen.close();
    openWork(table, deck, work);
  }
  const earlierWork = () => allWork().filter((work) => work.teacher === teacher);
  function join() {
    const said = words.classroom;
    const name = cleanName(typed);
    if (!name) return say(said.nameNeeded);
    const same = earlierWork().findLast((work) => plain(work.name) === plain(name));
    if (!same) return add(name);
    say(
      html`${said.sameAsBefore(same.name)}<span class="button-row">${button(said.samePupil, () => open(same), "primary")}${button(said.otherPupil, () => add(name))}</span>`,
    );
  }
  /** @param {string} name */
  function add(name) {
    const work = {
      teacher,
      terms,
      title: titleOf(deck),
      keys: keysOf(),
      name,
      attempts: [],
      received: 0,
    };
    addWork(work);
    open(work);
  }
  /** @param {{ target: HTMLInputElement }} event */
  const type = ({ target }) => (typed = target.value);
  const screen = openScreen({
    kind: "classroom",
    staysOpen: true,
    title: () => titleOf(deck),
    content() {
      const said = words.classroom;
      const earlier = earlierWork().map((work) =>
        entry(work.name, standingOf(work), () => open(work)),
      );
      return [
        html`<p>${said.task(terms.count, terms.isFaceUp)}</p>`,
        html`<label class="field">${said.yourName}<input autocomplete="off" enterkeyhint="go" @input=${type} @keydown=${onEnter(join)}></label>`,
        note(said.whoSees, " ", terms.relay ? said.throughRelay(hostOf(terms.relay)) : nothing),
        // Above the earlier pupils, or a zoomed page shows one of them in its place.
        html`<div class="actions">${button(said.start, join, "primary")}</div>`,
        earlier.length > 0
          ? section(said.earlierPupils, html`<div class="stored">${earlier}</div>`)
          : nothing,
      ];
    },
  });
}
