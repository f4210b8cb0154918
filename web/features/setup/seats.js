// Who plays.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { onEnter } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import { isolated, levelName } from "../../words/phrases.js";
import { animal, animalChooser, animalOf, robot, seatKey } from "../characters/index.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../people/index.js";
import { JUST_RIGHT } from "../sitting/index.js";
import { optionsOf, remark, segments, valueIn } from "./controls.js";
import { nameChips } from "./name-chips.js";

/** @import { Level } from "../../engine/engine.js" */
/** @import { Form } from "./form.js" */
/** @import { Seating } from "./seating.js" */

/**
 * Whose animal a seat shows.
 * @param {Seating} seating
 * @param {number} seat
 */
export const ownerOf = (seating, seat) => seating.persons[seat] ?? seatKey(seat);

/**
 * @param {Seating} seating
 * @param {number} seat
 */
function animalAt(seating, seat) {
  const { animal = animalOf(ownerOf(seating, seat)) } = seating.traitsOf(seat);
  return seating.players[seat] === "human" ? animal : null;
}

/** @param {Form} form @param {number} seat */
function face(form, seat) {
  const { seating } = form.draft;
  const player = seating.players[seat];
  if (player !== "human") return html`<span class="sitter">${robot(player)}</span>`;
  const chosen = animalAt(seating, seat);
  const isOpen = form.dressing === seat;
  const label = words.setup.seat(seat + 1) + words.comma + words.characters.animal;
  const toggle = () => form.change(() => (form.dressing = isOpen ? undefined : seat));
  return html`<button type="button" class="sitter" aria-label=${label} aria-expanded=${isOpen} @click=${toggle}>${chosen ? animal(chosen) : html`<svg class="nobody" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="8" r="4.5"/><path d="M3.5 21q0-7.5 8.5-7.5t8.5 7.5z"/></svg>`}</button>`;
}

/** @param {Form} form @param {number} seat */
function animals(form, seat) {
  const { seating } = form.draft;
  if (form.dressing !== seat || seating.players[seat] !== "human") return nothing;
  return animalChooser({
    chosen: animalAt(seating, seat),
    taken: seating.players.map((_, other) => animalAt(seating, other)),
    choose: (animal) => form.change(() => seating.note(seat, { animal })),
  });
}

/** @param {Form} form @param {number} seat */
function playerList(form, seat) {
  const { setup, levels } = words;
  const { seating, options } = form.draft;
  const computers = options.players.values.flatMap(({ value }) => (value === "human" ? [] : value));
  /** @param {string} player */
  function label(player) {
    if (player === JUST_RIGHT) return words.opponents.justRight;
    return player === "human" ? setup.human : levelName(/** @type {Level} */ (player));
  }
  /** @param {string[]} values */
  const list = (values) => optionsOf({ values, chosen: seating.players[seat], label });
  /** @param {Event} event */
  const change = (event) =>
    form.change(() => (seating.players[seat] = /** @type {Level} */ (valueIn(event))));
  return html`<select aria-label=${setup.seat(seat + 1)} @change=${change}>${list(["human"])}<optgroup label=${setup.computer}>${list([JUST_RIGHT, ...computers.filter((one) => one in levels)])}</optgroup><optgroup label=${setup.ranks}>${list(computers.filter((one) => !(one in levels)))}</optgroup></select>`;
}

/** @param {Form} form @param {number} seat @param {() => unknown} start */
function nameField(form, seat, start) {
  const { seating } = form.draft;
  if (seating.players[seat] !== "human") return nothing;
  /** @param {Event} event */
  const type = (event) => form.change(() => (seating.typed[seat] = valueIn(event)));
  const label = words.setup.seat(seat + 1) + words.comma + words.setup.name;
  return html`<input type="text" autocomplete="off" dir="auto" enterkeyhint="go" placeholder=${words.setup.name} aria-label=${label} .value=${live(seating.typed[seat] ?? "")} @input=${type} @change=${() => form.change(() => seating.claim(seat))} @keydown=${onEnter(start)}>`;
}

/** Why a name will not be played under as it was typed. @param {Seating} seating @param {number} seat */
function nameRemark({ players, typed, names }, seat) {
  const given = players[seat] === "human" ? (typed[seat] ?? "") : "";
  if (cleanName(given) !== names[seat]) return words.setup.sameName(isolated(names[seat]));
  return isTooLong(given) ? words.setup.longName(MOST_CHARACTERS, isolated(names[seat])) : "";
}

/** @param {Form} form */
function namesUsed(form) {
  const { seating } = form.draft;
  const names = form.namesUsed.value ?? [];
  if (names.length === 0 || !seating.players.includes("human")) return nothing;
  return nameChips(names, seating.names, (name) => form.change(() => seating.toggle(name)));
}

/** @param {Form} form @param {() => unknown} start */
export function seats(form, start) {
  const { seating, options, setup } = form.draft;
  const count = segments("seats", words.setup.seats, {
    values: options.first.values.map(({ value }) => value),
    chosen: `${seating.players.length}`,
    label: (value) => words.setup.count(Number(value)),
    choose: (value) => form.change(() => seating.resize(Number(value))),
  });
  const rows = seating.players.map(
    (_, seat) =>
      html`<div data-seat=${seat + 1}><div class="seat-row">${face(form, seat)}${playerList(form, seat)}${nameField(form, seat, start)}</div>${remark(nameRemark(seating, seat))}${animals(form, seat)}</div>`,
  );
  const isInexact =
    setup.players.length > 1 &&
    setup.players.includes("master") &&
    (!setup.solvable || form.draft.evensUp);
  return html`<div class="seats">${count}${rows}${namesUsed(form)}${remark(isInexact ? words.setup.inexactMaster : "")}</div>`;
}
