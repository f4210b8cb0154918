import { todaysDealQuery } from "../play/address.js";
import { button, html, setAttributes } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { switchSound } from "../screen/sound.js";
import { lastChoice, soundOn } from "../storage/preferences.js";
import { listSlots } from "../storage/saves.js";
import { words } from "../words/language.js";
import { seatNames, setupDetails, setupTitle } from "../words/phrases.js";
import { section } from "./parts.js";
import { openRecords } from "./records.js";
import { openRules } from "./rules.js";
import { openSetup } from "./setup.js";
import { shareButton } from "./share.js";

/** @import { Checked, View } from "../engine.js" */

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
 * @param {string} currentSlot
 * @param {Actions} actions
 */
function savedGames(currentSlot, { check, resume }) {
  const entries = listSlots()
    .filter(({ slot, over }) => !over && slot !== currentSlot)
    .map((saved) => {
      const checked = "setup" in saved && check(saved.setup);
      const game =
        checked && "setup" in checked ? setupTitle(checked.setup) : words.menu.unreadable;
      const when = new Date(saved.at).toLocaleString(document.documentElement.lang, {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "numeric",
      });
      return entry(words.toolbar.resume, game + words.dot + when, () => resume(saved.slot));
    });
  return (
    entries.length > 0 && section(words.menu.saved, html("div", { class: "tiles" }, ...entries))
  );
}

/** @param {Actions} actions */
function opponents({ start }) {
  const levels = Object.entries(words.levels).map(([level, name], index) =>
    button(
      { click: () => start(`players=human,${level}`) },
      html("i", { "aria-hidden": true }, "★".repeat(index + 1)),
      name,
    ),
  );
  return section(words.menu.computer, html("div", { class: "levels" }, ...levels));
}

/**
 * @param {View} view
 * @param {Actions} actions
 */
function otherGames(view, { check, start }) {
  const last = lastChoice.get();
  const checked = last && check(last.query);
  const lastSetup = checked && "setup" in checked ? checked.setup : null;
  const edit = () =>
    openSetup(view.setup.query ? view.setup : (lastSetup ?? view.setup), last?.names ?? [], {
      check,
      start(choice) {
        start(choice.query, choice.names);
        lastChoice.set(choice);
      },
    });
  const again =
    last &&
    lastSetup &&
    entry(
      words.menu.last,
      seatNames(lastSetup, last.names).join(words.comma) + words.dot + setupDetails(lastSetup),
      () => start(last.query, last.names),
    );
  const tiles = html(
    "div",
    { class: "tiles" },
    entry(words.menu.setup, words.menu.setupHint, edit),
    again,
    entry(words.modes.daily, words.menu.dailyHint, () => start(todaysDealQuery())),
    view.setup.query !== "" && entry(words.modes.duel, "", () => start("")),
  );
  return section(words.menu.games, tiles);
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
 * @param {View} view
 * @param {string} currentSlot
 * @param {Actions} actions
 */
export function openMenu(view, currentSlot, actions) {
  openModal({
    kind: "menu",
    title: words.toolbar.menu,
    content: [opponents(actions), otherGames(view, actions), savedGames(currentSlot, actions)],
    actions: [
      button({ click: () => openRecords(actions.check) }, words.records.title),
      button({ click: openRules }, words.rules.title),
      shareButton(view),
      soundSwitch(),
    ],
  });
}
