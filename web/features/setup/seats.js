// Who plays.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cleanName, isTooLong, MOST_CHARACTERS } from "../../household/names.js";
import { everyone, nameOf, people } from "../../household/people.js";
import { peopleIn } from "../../household/seats.js";
import { animalChooser, whoChooser } from "../../household/who/index.js";
import { button, onEnter } from "../../ui/controls.js";
import { animal } from "../../ui/portraits/animals.js";
import { words } from "../../words/language.js";
import { isolated, levelName } from "../../words/phrases.js";
import { animalShownAt, robot } from "../characters/index.js";
import { JUST_RIGHT } from "../sitting/index.js";
import { optionsOf, remark, segments, valueIn } from "./controls.js";
import { MOST_SEATS } from "./seating.js";

/** @import { Level } from "../../engine/engine.js" */
/** @import { Form } from "./form.js" */
/** @import { Seating } from "./seating.js" */

/**
 * @param {Seating} seating
 * @param {number} seat
 */
function animalAt(seating, seat) {
  const occupant = seating.occupants[seat];
  const { animal = occupant.name ? null : animalShownAt(occupant, seat) } = seating.traitsOf(seat);
  return occupant.computer ? null : animal;
}

/** @param {Form} form @param {number} seat */
function face(form, seat) {
  const { seating } = form.draft;
  const { computer } = seating.seats[seat];
  if (computer) return html`<span class="sitter">${robot(/** @type {Level} */ (computer))}</span>`;
  const chosen = animalAt(seating, seat);
  const isOpen = form.dressing === seat;
  const label = words.setup.seat(seat + 1) + words.comma + words.people.animal;
  const toggle = () => form.change(() => (form.dressing = isOpen ? undefined : seat));
  return html`<button type="button" class="sitter" aria-label=${label} aria-expanded=${isOpen} @click=${toggle}>${chosen ? animal(chosen) : html`<svg class="nobody" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="8" r="4.5"/><path d="M3.5 21q0-7.5 8.5-7.5t8.5 7.5z"/></svg>`}</button>`;
}

/** @param {Form} form @param {number} seat */
function animals(form, seat) {
  const { seating } = form.draft;
  if (form.dressing !== seat || seating.seats[seat].computer) return nothing;
  return animalChooser({
    chosen: animalAt(seating, seat),
    taken: seating.seats.map((_, other) => animalAt(seating, other)),
    choose: (animal) => form.change(() => seating.dress(seat, animal)),
  });
}

/** @param {Form} form @param {number} seat */
function playerList(form, seat) {
  const { setup, levels } = words;
  const { seating, options } = form.draft;
  const computers = options.players.values.flatMap(({ value }) => (value === "human" ? [] : value));
  /** @param {string} player */
  function label(player) {
    if (player === JUST_RIGHT) return setup.justRight;
    if (player === "human") return setup.human;
    const level = levelName(/** @type {Level} */ (player));
    return player in levels ? level : level + words.dot + words.cast[player];
  }
  /** @param {string[]} values */
  const list = (values) =>
    optionsOf({ values, chosen: seating.seats[seat].computer ?? "human", label });
  /** @param {Event} event */
  const change = (event) => form.change(() => seating.seatPlayer(seat, valueIn(event)));
  return html`<select aria-label=${setup.seat(seat + 1)} @change=${change}>${list(["human"])}<optgroup label=${setup.computer}>${list([JUST_RIGHT, ...computers.filter((one) => one in levels)])}</optgroup><optgroup label=${setup.ranks}>${list(computers.filter((one) => !(one in levels)))}</optgroup></select>`;
}

/** @param {Form} form @param {number} seat @param {() => unknown} start */
function nameField(form, seat, start) {
  const { seating } = form.draft;
  const { computer, person } = seating.seats[seat];
  if (computer) return nothing;
  /** @param {Event} event */
  const type = (event) => form.change(() => seating.type(seat, valueIn(event)));
  const label = words.setup.seat(seat + 1) + words.comma + words.setup.name;
  const text = person ? people.get(person)?.name : seating.typed[seat];
  return html`<input type="text" autocomplete="off" dir="auto" enterkeyhint="go" placeholder=${person ? nameOf(person) : words.setup.name} aria-label=${label} .value=${live(text ?? "")} @input=${type} @change=${() => form.change(() => seating.claim(seat))} @keydown=${onEnter(start)}>`;
}

/** Why a name will not be played under as it was typed. @param {Form} form @param {number} seat */
function nameRemark({ draft: { seating }, names }, seat) {
  const { computer, person } = seating.seats[seat];
  const typed = computer || person ? "" : (seating.typed[seat] ?? "");
  const name = cleanName(typed);
  if (name && isolated(name) !== names[seat]) return words.setup.sameName(names[seat]);
  return isTooLong(typed) ? words.setup.longName(MOST_CHARACTERS, names[seat]) : "";
}

/** The people of this device, one tap each. @param {Form} form */
function household(form) {
  const { seating } = form.draft;
  const [all, chosen] = [everyone(), peopleIn(seating.occupants)];
  if (!all.some(({ name, animal }) => name || animal)) return nothing;
  const canAllSit = all.length > 1 && all.length <= MOST_SEATS && chosen.length < all.length;
  return [
    whoChooser({ chosen, choose: (id) => form.change(() => seating.toggle(id)) }),
    canAllSit
      ? button(
          words.setup.allOfUs(all.length),
          () => form.change(() => seating.seatEveryone()),
          "all-of-us",
        )
      : nothing,
  ];
}

/** @param {Form} form @param {() => unknown} start */
export function seats(form, start) {
  const { seating, options, setup } = form.draft;
  const count = segments("seats", words.setup.seats, {
    values: options.first.values.map(({ value }) => value),
    chosen: `${seating.seats.length}`,
    label: (value) => words.setup.count(Number(value)),
    choose: (value) => form.change(() => seating.resize(Number(value))),
  });
  const rows = seating.seats.map(
    (_, seat) =>
      html`<div data-seat=${seat + 1}><div class="seat-row">${face(form, seat)}${playerList(form, seat)}${nameField(form, seat, start)}</div>${remark(nameRemark(form, seat))}${animals(form, seat)}</div>`,
  );
  const isInexact =
    setup.players.length > 1 &&
    setup.players.includes("master") &&
    (!setup.solvable || form.draft.evensUp);
  return html`<div class="seats">${count}${rows}${household(form)}${remark(isInexact ? words.setup.inexactMaster : "")}</div>`;
}
