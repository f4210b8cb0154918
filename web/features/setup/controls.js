import { note } from "../../ui/legacy/controls.js";
import { node, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";

/** @import { OptionRow } from "../../engine/engine.js" */
/** @import { Child } from "../../ui/dom.js" */

/** A piece of the dialog, which keeps its nodes and so the focus. @typedef {{ box: HTMLElement, draw(): void }} Part */

let groups = 0;

/**
 * Empty for a value that is on offer.
 * @param {OptionRow["values"][number] | undefined} choice
 * @param {string} label
 */
export const whyNot = (choice, label) =>
  words.setup.unavailable[choice?.unavailable ?? ""]?.(label) ?? "";

/**
 * One choice among a few. What is unavailable stays in view, with the reason below it.
 * @param {string} legend
 * @param {string[]} values
 * @param {(value: string) => Child[]} label
 * @param {(value: string) => void} choose
 */
export function radioGroup(legend, values, label, choose) {
  const name = `choice-${groups++}`;
  const inputs = values.map((value) =>
    node("input", { type: "radio", name, value, change: () => choose(value) }),
  );
  const labels = inputs.map((input) => node("label", {}, input, ...label(input.value)));
  const [title, reason] = [node("legend", {}, legend), note()];
  reason.id = `${name}-reason`;
  const box = node(
    "fieldset",
    { "aria-describedby": reason.id },
    title,
    node("div", { class: "segments" }, ...labels),
    reason,
  );
  /**
   * @param {string | undefined} chosen
   * @param {OptionRow["values"]} [row]
   */
  function draw(chosen, row = []) {
    for (const [index, input] of inputs.entries()) {
      input.checked = input.value === chosen;
      input.disabled = Boolean(row[index]?.unavailable);
      labels[index].hidden = row[index]?.unavailable === "does-not-fit-seats";
    }
    const first = inputs.findIndex(({ disabled }) => disabled);
    setText(reason, whyNot(row[first], labels[first]?.textContent ?? ""));
  }
  return { box, title, draw };
}

/**
 * Rarer choices, folded away under a line that says which of them are in use.
 * @param {string} title
 * @param {Part[]} parts
 * @param {() => string} inUse
 * @returns {Part}
 */
export function fold(title, parts, inUse) {
  const details = node("small");
  const content = node("div", { class: "folded" }, ...parts.map(({ box }) => box));
  return {
    box: node("details", {}, node("summary", {}, title, " ", details), content),
    draw() {
      setText(details, inUse());
      for (const part of parts) part.draw();
    },
  };
}
