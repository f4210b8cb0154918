// Which choices go together is the engine's to say: the dialog asks it about each one.
import { Engine } from "../boot/started.js";
import { button, html, setAttributes } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { lastChoice } from "../storage/preferences.js";
import { words } from "../words/language.js";

/** @import { Player, Setup } from "../engine.js" */
/** @import { Choice } from "../storage/preferences.js" */
/** @typedef {keyof typeof OPTIONS} Field */
/** @typedef {Partial<Record<string, string | string[]>>} Draft */

const LONGEST_NAME = 20;
const SEAT_COUNTS = ["1", "2", "3", "4"];
const OPTIONS = {
  faces: ["cards", "letters", "pictures"],
  cards: ["12", "24", "36", "52", "54"],
  match: ["rank", "colour"],
  time: ["none", "30", "60", "90", "120", "180"],
  pace: ["normal", "slow", "manual"],
};
const FIELDS = /** @type {Field[]} */ (Object.keys(OPTIONS));
const SAMPLES = { cards: "07", letters: "A", pictures: "🍎" };

/** @param {Draft} draft */
const queryOf = (draft) =>
  ["players", ...FIELDS].flatMap((name) => (draft[name] ? `${name}=${draft[name]}` : [])).join("&");

/**
 * @param {Field} field
 * @param {string} value
 * @returns {import("../screen/dom.js").Child[]}
 */
function labelOf(field, value) {
  if (field === "cards") return [value];
  if (field === "time") return [value === "none" ? words.setup.untimed : value];
  const text = /** @type {Record<string, string>} */ (words.setup[field])[value];
  const sample = field === "faces" && SAMPLES[/** @type {Setup["faces"]} */ (value)];
  return [
    sample && html("i", { "aria-hidden": true, translate: "no", class: value }, sample),
    text,
  ];
}

/**
 * @param {string} legend
 * @param {string[]} values
 * @param {(value: string) => import("../screen/dom.js").Child[]} label
 * @param {(value: string) => void} choose
 */
function radioGroup(legend, values, label, choose) {
  const inputs = values.map((value) =>
    html("input", { type: "radio", name: legend, value, change: () => choose(value) }),
  );
  const labels = inputs.map((input) => html("label", {}, input, ...label(input.value)));
  const box = html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: "segments" }, ...labels),
  );
  /**
   * @param {string} chosen
   * @param {(value: string) => boolean} isPossible
   */
  const draw = (chosen, isPossible = () => true) => {
    for (const input of inputs) {
      input.checked = input.value === chosen;
      input.disabled = !isPossible(input.value);
    }
    box.hidden = inputs.filter((input) => !input.disabled).length < 2;
  };
  return { box, draw };
}

/**
 * @param {number} seat
 * @param {string} typed
 * @param {(player: string) => void} choose
 */
function seatRow(seat, typed, choose) {
  const title = words.setup.seat(seat + 1);
  const levels = Object.entries(words.levels).map(([value, level]) =>
    html("option", { value }, words.status.computer(level, "")),
  );
  const select = html(
    "select",
    {},
    html("option", { value: "human" }, words.setup.human),
    ...levels,
  );
  setAttributes(select, { change: () => choose(select.value) });
  const name = html("input", {
    type: "text",
    value: typed,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: words.setup.name,
    "aria-label": title + words.comma + words.setup.name,
  });
  const box = html(
    "div",
    { class: "seat-row", "data-seat": seat + 1 },
    html("label", { class: "seat-choice" }, html("span", {}, title), select),
    name,
  );
  /** @param {Player | undefined} player */
  const draw = (player) => {
    box.hidden = !player;
    name.hidden = player !== "human";
    select.value = player ?? "human";
  };
  return { box, name, draw };
}

/** @param {import("../app.js").App} app */
export function openSetup(app) {
  const { check } = Engine;
  let { setup } = app.game.view;
  const names = app.game.typedNames;
  /** @param {Choice} choice */
  const start = (choice) => {
    app.start(choice);
    lastChoice.set(choice);
  };
  // There is no control for the mode: choosing a time limit is choosing time attack.
  const timedMode = setup.time === "none" ? "time-attack" : setup.mode;

  /** Whatever the change conflicts with is left out, for the engine to adapt. @param {Draft} changes */
  const change = (changes) => {
    const checked = check(queryOf({ ...setup, ...changes }));
    if ("error" in checked) return change({ ...changes, [`${checked.parameter}`]: undefined });
    setup = checked.setup;
    draw();
  };

  const count = radioGroup(
    words.setup.seats,
    SEAT_COUNTS,
    (value) => [value],
    (value) =>
      change({
        players: Array.from({ length: Number(value) }, (_, seat) => setup.players[seat] ?? "human"),
      }),
  );
  const seats = SEAT_COUNTS.map((_, seat) =>
    seatRow(seat, names[seat] ?? "", (chosen) =>
      change({ players: setup.players.map((player, other) => (other === seat ? chosen : player)) }),
    ),
  );
  const groups = FIELDS.map((field) => ({
    field,
    ...radioGroup(
      words.setup.fields[field],
      OPTIONS[field],
      (value) => labelOf(field, value),
      (value) => change({ [field]: value }),
    ),
  }));

  function draw() {
    count.draw(`${setup.players.length}`);
    for (const [seat, row] of seats.entries()) row.draw(setup.players[seat]);
    for (const { field, draw } of groups) {
      draw(setup[field], (value) => {
        const checked = check(queryOf({ ...setup, [field]: value }));
        return !("error" in checked && checked.parameter === field);
      });
    }
  }

  const submit = () => {
    const mode = setup.time === "none" ? "duel" : timedMode;
    start({
      query: `mode=${mode}&${queryOf({ ...setup })}`,
      names: seats.map(({ name }) => name.value.trim()),
    });
  };

  draw();
  openModal({
    kind: "setup",
    staysOpen: true,
    title: words.setup.title,
    content: [count, ...seats, ...groups].map(({ box }) => box),
    // No <form>: a sandboxed frame may not submit one.
    actions: [button({ class: "primary", click: submit }, words.setup.start)],
  });
}
