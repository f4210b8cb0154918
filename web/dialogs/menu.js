import { today } from "../play/address.js";
import { button, html, setAttributes } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { switchSound } from "../screen/sound.js";
import { lastChoice, soundOn } from "../storage/preferences.js";
import { dailyResult } from "../storage/records.js";
import { listSlots } from "../storage/saves.js";
import { words } from "../words/language.js";
import { attemptText, seatNames, setupDetails, setupTitle } from "../words/phrases.js";
import { section } from "./parts.js";
import { openRecords } from "./records.js";
import { openRules } from "./rules.js";
import { openSetup } from "./setup.js";
import { shareButton } from "./share.js";

/** @import { Checked, Setup } from "../engine.js" */
/** @typedef {ReturnType<typeof listSlots>} Slots */

/**
 * @typedef {object} Actions
 * @property {(query: string) => Checked} check
 * @property {(query: string, names?: string[]) => void} start
 * @property {(slot: string) => void} resume
 */

/**
 * @param {string} title
 * @param {string} details
 * @param {() => void} click
 */
const entry = (title, details, click) =>
  button({ class: "entry", click }, title, details && html("small", {}, details));

/**
 * @param {string} heading
 * @param {import("../screen/dom.js").Child[]} entries
 */
const tiles = (heading, ...entries) =>
  section(heading, html("div", { class: "tiles" }, ...entries));

/**
 * A change of level keeps the cards that a family has chosen, and the first player's name.
 * @param {Setup} setup
 * @param {string[]} names
 * @param {Actions} actions
 */
function opponents({ mode, faces, cards, match, pace }, names, { start }) {
  const deck = mode === "duel" ? new URLSearchParams({ faces, cards, match, pace }) : "";
  const levels = Object.entries(words.levels).map(([level, name], index) =>
    button(
      { click: () => start(`players=human,${level}&${deck}`, names) },
      html("i", { "aria-hidden": true }, "★".repeat(index + 1)),
      name,
    ),
  );
  return section(words.menu.computer, html("div", { class: "levels" }, ...levels));
}

/**
 * @param {Setup} current
 * @param {Actions} actions
 */
function setupEntries(current, { check, start }) {
  const { query = "", names = [] } = lastChoice.get() ?? {};
  const last = query ? check(query).setup : undefined;
  const edit = () =>
    openSetup(current.query ? current : (last ?? current), names, {
      check,
      start(choice) {
        start(choice.query, choice.names);
        lastChoice.set(choice);
      },
    });
  const details = last && seatNames(last, names).join(words.comma) + words.dot + setupDetails(last);
  return [
    entry(words.menu.setup, words.menu.setupHint, edit),
    details && entry(words.menu.last, details, () => start(query, names)),
  ];
}

/**
 * Goes back to the day's first attempt while that is unfinished, since no other will count.
 * @param {Slots} saved
 * @param {Actions} actions
 */
function dailyEntry(saved, { start, resume }) {
  const first = dailyResult(today());
  const begun = saved.find((slot) => "id" in slot && slot.id === first?.id);
  return entry(words.modes.daily, first ? attemptText(first) : words.menu.dailyHint, () =>
    begun ? resume(begun.slot) : start(`daily=${today()}`),
  );
}

/**
 * @param {Slots[number]} saved
 * @param {Actions} actions
 */
function savedEntry(saved, { check, resume }) {
  let game = words.menu.unreadable;
  if ("query" in saved) {
    const { setup } = check(saved.query);
    if (setup) game = saved.query.startsWith("daily") ? words.modes.daily : setupTitle(setup);
  }
  const when = new Date(saved.at).toLocaleString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  return entry(words.toolbar.resume, game + words.dot + when, () => resume(saved.slot));
}

function soundSwitch() {
  const control = button({ role: "switch", "aria-checked": `${soundOn.get()}` }, words.menu.sound);
  control.addEventListener("click", () => {
    switchSound(!soundOn.get());
    setAttributes(control, { "aria-checked": `${soundOn.get()}` });
  });
  return control;
}

/**
 * @param {import("../play/game.js").Game} game
 * @param {{ slot: string, names: string[] }} current The game's slot, and the names typed for it.
 * @param {Actions} actions
 */
export function openMenu(game, current, actions) {
  const { setup } = game.view;
  const unfinished = listSlots().filter(({ over }) => !over);
  const earlier = unfinished.filter(({ slot }) => slot !== current.slot);
  openModal({
    kind: "menu",
    title: words.toolbar.menu,
    content: [
      opponents(setup, current.names, actions),
      tiles(
        words.menu.games,
        ...setupEntries(setup, actions),
        dailyEntry(unfinished, actions),
        setup.query && entry(words.modes.duel, "", () => actions.start("")),
      ),
      earlier.length > 0 &&
        tiles(words.menu.saved, ...earlier.map((saved) => savedEntry(saved, actions))),
    ],
    actions: [
      button({ click: () => openRecords(actions.check) }, words.records.title),
      button({ click: openRules }, words.rules.title),
      shareButton(game),
      soundSwitch(),
    ],
  });
}
