// Who plays.

import { note, onEnter } from "../../ui/legacy/controls.js";
import { button, fill, node, setAttributes, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { isolated, levelName } from "../../words/phrases.js";
import { radioGroup } from "./controls.js";
import { JUST_RIGHT } from "./draft.js";

/** @import { Level } from "../../engine/engine.js" */
/** @import { Part } from "./controls.js" */
/** @import { Draft } from "./draft.js" */

const MOST_NAMES_OFFERED = 8;

/** @param {string} level */
const levelOption = (level) =>
  node("option", { value: level }, levelName(/** @type {Level} */ (level)));

/**
 * @param {Draft} draft
 * @param {number} seat
 * @param {() => void} start
 */
function seatRow(draft, seat, start) {
  const { setup, levels, comma } = words;
  const title = setup.seat(seat + 1);
  const computers = draft.table.players.values.flatMap(({ value }) =>
    value === "human" ? [] : value,
  );
  const justRight = node("option", { value: JUST_RIGHT });
  const select = node(
    "select",
    { "aria-label": title, change: () => draft.seat(draft.seats.with(seat, select.value)) },
    node("option", { value: "human" }, setup.human),
    node(
      "optgroup",
      { label: setup.computer },
      justRight,
      ...computers.filter((one) => one in levels).map(levelOption),
    ),
    node(
      "optgroup",
      { label: setup.ranks },
      ...computers.filter((one) => !(one in levels)).map(levelOption),
    ),
  );
  const name = node("input", {
    type: "text",
    autocomplete: "off",
    dir: "auto",
    enterkeyhint: "go",
    placeholder: setup.name,
    "aria-label": title + comma + setup.name,
  });
  const showName = () => {
    name.value = draft.typedNames[seat];
  };
  setAttributes(name, {
    input: () => draft.name(seat, name.value),
    blur: showName,
  });
  onEnter(name, start);
  const number = node("b", { "aria-hidden": true }, `${seat + 1}`);
  const box = node("div", { class: "seat-row", "data-seat": seat + 1 }, number, select, name);
  return {
    box,
    draw() {
      box.hidden = seat >= draft.seats.length;
      name.hidden = draft.seats[seat] !== "human";
      select.value = draft.seats[seat] ?? "human";
      setText(justRight, setup.justRight(levelName(draft.justRight)));
      if (document.activeElement !== name) showName();
    },
  };
}

/**
 * A tap seats a name where the first unnamed person sits, or else the last, and another takes it away.
 * @param {Draft} draft
 * @returns {Part}
 */
function namesUsed(draft) {
  const box = node("div", { class: "chips", role: "group", "aria-label": words.setup.namesUsed });
  const peoplesSeats = () =>
    draft.seats.flatMap((player, seat) => (player === "human" ? seat : []));
  /** @param {string} name */
  const seatOf = (name) => peoplesSeats().find((seat) => draft.typedNames[seat] === name);
  /** @param {string} name */
  function toggle(name) {
    /** @type {HTMLElement} */ (document.activeElement).closest("input")?.blur();
    const seat = seatOf(name);
    if (seat === undefined) draft.name(seatOf("") ?? Math.max(...peoplesSeats()), name);
    else draft.name(seat, "");
  }
  return {
    box,
    draw() {
      const names = draft.namesUsed.slice(0, MOST_NAMES_OFFERED);
      if (box.children.length !== names.length) {
        fill(box, ...names.map((name) => button({ click: () => toggle(name) }, isolated(name))));
      }
      box.hidden = names.length === 0 || peoplesSeats().length === 0;
      for (const [index, name] of names.entries()) {
        box.children[index].ariaPressed = `${seatOf(name) !== undefined}`;
      }
    },
  };
}

/**
 * @param {Draft} draft
 * @param {() => void} start
 * @returns {Part}
 */
export function seatsPart(draft, start) {
  const counts = draft.table.first.values.map(({ value }) => value);
  const count = radioGroup(
    words.setup.seats,
    counts,
    (value) => [words.setup.count(Number(value))],
    (value) =>
      draft.seat(Array.from({ length: Number(value) }, (_, seat) => draft.seats[seat] ?? "human")),
  );
  const parts = [...counts.map((_, seat) => seatRow(draft, seat, start)), namesUsed(draft)];
  const masterNote = note();
  masterNote.role = "status";
  return {
    box: node("div", { class: "seats" }, count.box, ...parts.map(({ box }) => box), masterNote),
    draw() {
      const { players, solvable } = draft.setup;
      count.draw(`${players.length}`);
      for (const part of parts) part.draw();
      const isInexact = players.length > 1 && players.includes("master") && !solvable;
      setText(masterNote, isInexact ? words.setup.inexactMaster : "");
    },
  };
}
