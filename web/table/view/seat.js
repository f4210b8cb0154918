import { byId, fill, node, setAttributes, setText, symbol } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { View } from "../../engine/engine.js" */

const HURRY_SECONDS = 10;
/** In letters. A longer name is set smaller. */
const LONGEST_PLAIN_NAME = 7;

/**
 * What the rules give a seat, or take from it.
 * @param {View} view
 * @param {number} seat
 */
function helpOf({ setup, mover, triesLeft, over }, seat) {
  if (setup.players.length === 1) return null;
  const tries = Number(setup.tries[seat]);
  const passes = setup.again[seat] === "no";
  const left = seat === mover && !over ? (triesLeft ?? tries) : tries;
  return tries > 1 || passes ? { tries, left, passes } : null;
}

/** As hearts, like the lives of any game. @param {{ tries: number, left: number }} help */
function hearts({ tries, left }) {
  const icons = Array.from({ length: tries }, () => symbol("hearts"));
  for (const spent of icons.slice(left)) spent.classList.add("spent");
  const label = words.status.triesLeft(left);
  return node("span", { class: "tries", role: "img", "aria-label": label }, ...icons);
}

/** A seat's box, which a feature may add to. It lasts until the number of seats changes. @param {number} seat */
export const seatElement = (seat) => byId("status-bar").querySelector(`[data-seat="${seat + 1}"]`);

/** A box of the status bar with a name and a number: a seat, or the gauge beside a lone one. */
export class Seat {
  name = node("span", { class: "name" });
  value = node("b");
  element = node("p", { class: "seat" }, this.name, this.value);
  #help = node("span", { class: "help" });
  #drawnHelp = "";

  get helpLines() {
    return this.#help.isConnected ? this.#help.childElementCount : 0;
  }

  /**
   * @param {View} view
   * @param {number} seat
   * @param {string} name
   * @param {boolean} standsOut
   */
  draw(view, seat, name, standsOut) {
    setText(this.name, name);
    this.name.classList.toggle("long", name.length > LONGEST_PLAIN_NAME);
    setText(this.value, `${view.scores[seat]}`);
    setAttributes(this.value, { "data-score": seat + 1 });
    setAttributes(this.element, { "data-seat": seat + 1, "aria-current": standsOut });
    this.#drawHelp(helpOf(view, seat));
  }

  /** The clock, or else the turns. @param {View} view */
  drawGauge({ secondsLeft, turns, over }) {
    const timed = secondsLeft !== null;
    setText(this.name, timed ? words.status.clock : words.status.turns);
    setText(this.value, `${secondsLeft ?? turns}`);
    setAttributes(this.value, { "data-clock": timed && "" });
    this.element.classList.toggle("hurry", timed && !over && secondsLeft <= HURRY_SECONDS);
  }

  /** @param {ReturnType<typeof helpOf>} help */
  #drawHelp(help) {
    const look = help ? JSON.stringify(help) + words.status.passes : "";
    if (look === this.#drawnHelp) return;
    this.#drawnHelp = look;
    if (!help) return this.#help.remove();
    const passes = node("span", { class: "passes" }, words.status.passes);
    fill(this.#help, help.tries > 1 && hearts(help), help.passes && passes);
    this.element.append(this.#help);
  }
}
